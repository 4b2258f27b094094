#include "model/base/Text.h"

#include <QTextBoundaryFinder>

namespace {

bool isDirectionControl(QChar character)
{
    const char16_t code = character.unicode();
    return (code >= 0x202a && code <= 0x202e) || (code >= 0x2066 && code <= 0x2069);
}

} // namespace

bool isControlCharacter(QChar character)
{
    return character.category() == QChar::Other_Control || character == QChar::LineSeparator
           || character == QChar::ParagraphSeparator || isDirectionControl(character);
}

QString replaceControls(const QString &text)
{
    QString result;
    for (qsizetype index = 0; index < text.size(); ++index) {
        const QChar character = text[index];
        if (character.isHighSurrogate() && index + 1 < text.size() && text[index + 1].isLowSurrogate())
            result += QStringView(text).sliced(index++, 2);
        else if (character.isSurrogate() || isDirectionControl(character))
            continue;
        else if (isControlCharacter(character))
            result += character.isSpace() ? QChar::Space : QChar::ReplacementCharacter;
        else
            result += character;
    }
    return result;
}

QString cleanText(const QString &text, qsizetype maxLength)
{
    // `text` can be as long as a file.
    const QString clean = replaceControls(text.simplified().left(2 * maxLength + 2)).simplified();
    if (clean.size() <= maxLength)
        return clean;
    QTextBoundaryFinder graphemes(QTextBoundaryFinder::Grapheme, clean);
    graphemes.setPosition(maxLength + 1);
    return clean.left(graphemes.toPreviousBoundary()).trimmed();
}
