"""Messages and facts, as they are spoken."""

from pegwaterloo.control.scene import Facts, Message
from pegwaterloo.control.sentences import spoken


def said(message: Message) -> str:
    sentences = []
    for words, tone in message:
        text = spoken(words).strip()
        if text and text[-1] not in ".!?":
            text += ":" if tone == "quiet" else "."
        if text:
            sentences.append(text)
    return " ".join(sentences)


def told(facts: Facts) -> str:
    return " ".join(f"{label}: {value}." for label, value in facts)
