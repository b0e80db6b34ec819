"""Written by tools/make_ladder.py. Share codes by grade, easiest first."""

CODES = (
    (
        "10010-46030-BMASE",  # 2.0 bits
        "12008-0R200-10451-E6",  # 2.4 bits
        "1001G-C0018-TXMS0",  # 2.5 bits
        "18000-0043G-6GXET-PF",  # 2.6 bits
        "1400R-84003-0YSTA-6",  # 3.0 bits
        "14000-013C3-0GT73-A",  # 1.6 bits
        "10000-0E4H8-XRD3J",  # 2.6 bits
        "10000-0C6S8-03NCS",  # 2.8 bits
        "14JHR-00006-GA003-4",  # 3.0 bits
        "12008-5GC00-10XXZ-5K",  # 3.0 bits
        "18192-3G000-AGXSV-AQ",  # 3.0 bits
        "12000-1010B-CQPK2-A4",  # 3.1 bits
        "11Z20-00030-HACAW",  # 3.4 bits
        "18000-3060G-AGJZ7-51",  # 3.6 bits
        "183W8-00000-AGBYQ-0A",  # 3.6 bits
        "10000-0MD30-P3ZFA",  # 3.7 bits
        "14000-H5983-0DM9N-6",  # 3.7 bits
        "12000-0E0C0-0EFDS-1W",  # 3.8 bits
        "10000-0V4H8-DXD3J",  # 3.9 bits
        "10000-8E4S8-5R30K",  # 3.9 bits
    ),
    (
        "1200H-123C0-0E14T-6C",  # 4.0 bits
        "10052-ME030-HP8Y0",  # 4.0 bits
        "10072-5HG30-PATHY",  # 4.4 bits
        "10000-G4FV0-SGKG5",  # 4.9 bits
        "1208A-1A1R0-0QEN4-JZ",  # 5.4 bits
        "18252-2GH8G-AG9KR-G5",  # 5.4 bits
        "1008K-CV030-SP1DY",  # 5.6 bits
        "10071-84EH8-H7RJ2",  # 5.7 bits
        "10771-84030-7CMXT",  # 5.8 bits
        "18000-10E5E-6GN1R-PV",  # 6.0 bits
        "120WE-12180-105KB-0X",  # 6.1 bits
        "18000-2GE70-AGK2E-HB",  # 6.3 bits
        "14000-03KX3-0ENFZ-N",  # 6.3 bits
        "10021-REE30-N9PTE",  # 6.3 bits
        "10000-0NFA4-MT8SE",  # 6.5 bits
        "181SY-00000-EGVVZ-VR",  # 6.5 bits
        "12000-001RA-YESD3-6W",  # 6.6 bits
        "14000-43KC4-RF9YX-9",  # 6.9 bits
        "14000-ADE43-0FPFN-Q",  # 7.0 bits
        "14000-06VX3-0FXFT-S",  # 7.0 bits
    ),
    (
        "11Z71-R4018-46Y78",  # 7.9 bits
        "102FH-RH030-EJN4Y",  # 8.0 bits
        "18192-7RH50-AG0GG-J3",  # 8.0 bits
        "105DK-W0030-2XY30",  # 8.5 bits
        "10073-WE024-SK92D",  # 9.0 bits
        "183DP-2G400-EG40D-YH",  # 9.0 bits
        "120WV-0W0G0-0EFHQ-M1",  # 9.1 bits
        "1801A-6RZ00-6G60Y-J9",  # 9.1 bits
        "14000-Z5BC4-RB0PQ-G",  # 9.2 bits
        "11FFH-R0018-0ET7Z",  # 9.4 bits
        "180GW-58E20-AGPYE-W4",  # 9.5 bits
        "14000-Z6VC4-RGGPN-2",  # 9.5 bits
        "10771-9HG30-FY4VC",  # 9.7 bits
        "107DK-CA018-3RYYD",  # 9.8 bits
        "120WZ-1Y000-0EX21-3Z",  # 9.8 bits
        "125WE-1P000-0Q1A4-NM",  # 9.9 bits
        "10073-WV024-9R92D",  # 9.9 bits
        "1200H-1P7E0-102NV-KQ",  # 9.9 bits
        "1401R-E7R03-0B208-4",  # 10.0 bits
        "1401R-V7R03-0B1CY-7",  # 10.0 bits
    ),
    (
        "1403W-V7R04-R7WAN-Z",  # 10.1 bits
        "1200H-7QXB0-0EC1W-K7",  # 10.4 bits
        "1413D-EPRG4-RFEP6-G",  # 11.0 bits
        "100DQ-EZ018-6JFWM",  # 11.4 bits
        "102DK-CV424-PAPV2",  # 11.7 bits
        "107DJ-4VE24-6GXPS",  # 11.7 bits
        "15ZVW-E1006-GS10H-K",  # 11.9 bits
        "10021-SZY24-RZ7T4",  # 12.0 bits
        "183XY-3GV00-AGYJS-8Y",  # 12.1 bits
        "183CW-2GEDG-AGM5W-BX",  # 12.4 bits
        "1801P-FWV00-AGFRW-41",  # 12.8 bits
        "1818W-6RE50-AGYF6-6R",  # 13.0 bits
        "142KW-H7S84-RFHHC-D",  # 13.0 bits
        "12004-3Z1RW-0EJM9-4D",  # 13.2 bits
        "125W4-0W0GY-GQVHF-R7",  # 13.2 bits
        "10Q71-8EEJ4-2WGEQ",  # 13.3 bits
        "102FK-WZ424-1BQ1X",  # 13.3 bits
        "1201V-KZ3C0-0Q1WD-4J",  # 13.4 bits
        "10Q51-RAEJ4-QVERB",  # 13.5 bits
        "107QB-CZ018-9QFFE",  # 13.7 bits
    ),
    (
        "147VW-A7VW4-RJT7F-C",  # 14.2 bits
        "143KW-E7SR4-RZD5R-J",  # 14.3 bits
        "11ZZZ-ZXZS4-JC6E0",  # 14.3 bits
        "180HY-FWZ20-AGCYK-0P",  # 14.5 bits
        "183DY-3GZDG-AGAMA-03",  # 14.7 bits
        "105TV-DNT24-GQM0K",  # 15.6 bits
        "100DQ-ZEY24-34W24",  # 15.6 bits
        "10QDQ-YVEJ4-RQHGX",  # 15.6 bits
        "105ZT-5ZT24-WA863",  # 15.7 bits
        "107FQ-EZE24-VHPQ9",  # 15.9 bits
        "11F71-8EFA4-Z6V49",  # 16.5 bits
        "105FQ-YZA24-ENM04",  # 16.6 bits
        "11F77-YEFA4-56H7D",  # 16.7 bits
        "147ZY-H2H84-RWQ67-Z",  # 16.9 bits
        "14JKX-ZQS94-R6Y4D-J",  # 17.1 bits
        "181BZ-EXNG0-AGCMF-18",  # 17.4 bits
        "120WZ-1P3WW-0Q4W8-GC",  # 17.8 bits
        "120WZ-1Y3WP-GE52K-F3",  # 18.1 bits
        "189SP-2GV74-AGSYA-5X",  # 18.3 bits
        "125WE-1Y1RY-GQVWK-5Q",  # 18.5 bits
    ),
    (
        "11ZZZ-ZVZS8-MT694",  # 19.7 bits
        "120XZ-QZQYW-0Q5W4-EX",  # 20.6 bits
        "143QZ-VZXR4-RCDYR-A",  # 20.8 bits
        "146ZZ-VZZC4-RFZAJ-7",  # 21.9 bits
        "125WZ-1P3WY-GQFRX-YA",  # 22.0 bits
        "11FZZ-FVG18-X5X9G",  # 22.0 bits
        "147ZZ-ZZZW4-RZTMH-N",  # 22.7 bits
        "107ZX-VZY24-Z64PK",  # 22.9 bits
        "183ZZ-11ZZG-AGVRD-8Y",  # 23.0 bits
        "18QXY-CCZFT-AGTVS-0Y",  # 26.0 bits
        "125NV-KQ7EP-GQPZ1-43",  # 26.4 bits
        "11ZZS-SZZT4-SYECQ",  # 26.7 bits
        "11FZZ-FZZA4-QQ9FC",  # 27.1 bits
        "15ZZZ-ZYZZP-G0Y6T-P",  # 27.1 bits
        "18BZQ-EXVZM-AGTTQ-G1",  # 27.3 bits
        "11DZV-XZVA4-RVCRS",  # 27.8 bits
        "13ZZZ-ZZZFZ-YEHEW-F3",  # 27.9 bits
        "15ZZZ-ZZZFK-0THV0-R",  # 28.1 bits
        "11ZZZ-ZZVRM-G331G",  # 29.4 bits
        "11AZZ-ZZNA4-FH3R7",  # 34.1 bits
    ),
)
