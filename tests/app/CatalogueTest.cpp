#include "app/platform/Language.h"
#include "tests/support/Program.h"
#include "tests/support/TestRegistry.h"

#include <QTest>
#include <QXmlStreamReader>

namespace {

struct Message {
    bool isPlural = false;
    QStringList forms;
};

/// By source text. An unfinished message has no forms.
QMap<QString, Message> messagesIn(const QString &path)
{
    QMap<QString, Message> messages;
    QXmlStreamReader xml(contentsOf(path));
    QString source;
    bool isPlural = false;
    while (!xml.atEnd()) {
        if (xml.readNext() != QXmlStreamReader::StartElement)
            continue;
        if (xml.name() == u"name") {
            // lupdate gives a call that it misreads another context, in which no lookup finds it.
            if (const QString context = xml.readElementText(); context != "Snake")
                QTest::qFail(qPrintable("Unexpected context " + context), __FILE__, __LINE__);
        } else if (xml.name() == u"message") {
            isPlural = xml.attributes().hasAttribute("numerus");
        } else if (xml.name() == u"source") {
            source = xml.readElementText();
            messages[source].isPlural = isPlural;
        } else if (xml.name() == u"translation" && xml.attributes().hasAttribute("type")) {
            xml.skipCurrentElement();
        } else if (xml.name() == QStringView(isPlural ? u"numerusform" : u"translation")) {
            messages[source].forms += xml.readElementText();
        }
    }
    return messages;
}

QStringList placeholdersOf(const QString &text)
{
    static const QRegularExpression placeholder("%L?[1-9]|&(?=\\w)",
                                                QRegularExpression::UseUnicodePropertiesOption);
    QStringList found;
    for (const QRegularExpressionMatch &match : placeholder.globalMatch(text))
        found += match.captured();
    found.sort();
    return found;
}

} // namespace

class CatalogueTest : public QObject
{
    Q_OBJECT

    QMap<QString, Message> m_inCode;

private slots:
    void initTestCase()
    {
#ifdef Q_OS_WIN
        if (!QString(LUPDATE).endsWith(".exe"))
            QSKIP("A cross build has only its host's lupdate");
#endif
        const Program scratch;
        const QString catalogue = scratch.path("now.ts");
        const QString root = SOURCE_DIR;
        QCOMPARE(scratch
                     .run({"-I", root, root + "/app", root + "/model", root + "/view", DATA_TEXTS, "-ts",
                           catalogue},
                          LUPDATE)
                     .status,
                 0);
        m_inCode = messagesIn(catalogue);
        QVERIFY(m_inCode.contains("Game over"));
    }

    void everyTextIsTranslated_data()
    {
        QTest::addColumn<QString>("code");
        for (const QString &code : Language::codes())
            QTest::newRow(qPrintable(code)) << code;
    }

    void everyTextIsTranslated()
    {
        QFETCH(QString, code);
        const QMap<QString, Message> catalogue = messagesIn(SOURCE_DIR "/translations/snake_" + code + ".ts");
        for (const auto &[source, message] : m_inCode.asKeyValueRange()) {
            if (code == "en" && !message.isPlural)
                continue;
            const QStringList forms = catalogue[source].forms;
            QVERIFY2(!forms.isEmpty() && !forms.contains(QString()), qPrintable(source));
            for (const QString &form : forms)
                QVERIFY2(placeholdersOf(form) == placeholdersOf(source), qPrintable(form));
        }
        QCOMPARE(catalogue.keys(), m_inCode.keys());
    }

    void followsTheFirstWishThatItCan()
    {
        QCOMPARE(Language::match({"en", "fr"}), "en");
        QCOMPARE(Language::match({"sv-SE", "fr-CA", "en"}), "fr");
        QCOMPARE(Language::match({"pt-PT"}), "pt_BR");
        QCOMPARE(Language::match({"zh-Hans-SG"}), "zh_CN");
        for (const char *traditional : {"zh-TW", "zh_HK", "zh-Hant", "zh-Hant-MO"})
            QCOMPARE(Language::match({traditional}), "zh_TW");
        QCOMPARE(Language::match({"zh"}), "zh_CN");
        QCOMPARE(Language::match({"sv"}), "");
    }

    void qtsButtonsAreTranslatedWhereQtIsNot()
    {
        Language language;
        language.use("id");
        QCOMPARE(QCoreApplication::translate("QPlatformTheme", "Cancel"), "Batal");
    }
};

REGISTER_TEST(CatalogueTest, QCoreApplication)
#include "CatalogueTest.moc"
