#include "tests/support/TestRegistry.h"

#include <QDirIterator>
#include <QRegularExpression>

/// The dependencies between the source directories.
class LayoutTest : public QObject
{
    Q_OBJECT

    /// By path from the source root.
    QMap<QString, QString> m_sources;

private slots:
    void initTestCase()
    {
        const QDir root(SOURCE_DIR);
        for (const char *top : {"model", "view", "app"}) {
            for (QDirIterator files(root.filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                                    QDirIterator::Subdirectories);
                 files.hasNext();) {
                QFile file(files.next());
                QVERIFY(file.open(QIODevice::ReadOnly));
                m_sources[root.relativeFilePath(file.fileName())] = QString::fromUtf8(file.readAll());
            }
        }
    }

    void eachDirectoryIncludesOnlyEarlierOnes()
    {
        const QStringList order =
            QStringLiteral(
                "model/base model/rules model/twists model/creatures model/expedition model/replay "
                "model/steering model/formats model/editing "
                "model/text model/objectives model view/style view/board view/panel view/pages view/replay "
                "view/editor app/platform app/storage app/levels app/settings app/records app/modes "
                "app/sound "
                "app/play app/input app/dialogs app/pages app/editor app/window app/cli app/plugins app")
                .split(u' ');
        const auto findIndex = [&](const QString &path) {
            return order.indexOf(path.section(u'/', 0, -2).section(u'/', 0, 1));
        };
        const QRegularExpression include(R"re(#include "(.*/.*)")re");
        for (const auto &[path, text] : m_sources.asKeyValueRange()) {
            QVERIFY2(findIndex(path) >= 0, qPrintable(path));
            for (const QRegularExpressionMatch &match : include.globalMatch(text))
                QVERIFY2(findIndex(match.captured(1)) <= findIndex(path),
                         qPrintable(path + ": " + match.captured()));
        }
    }

    void aNameStaysWithItsOwners_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("owners");
        QTest::newRow("stored games") << "GameStore|OpenGames" << "^app/(storage|records)/";
        QTest::newRow("the model's signals")
            << "&GameModel::" << "^(model/GameModel|app/play/(Activity|Session))\\.";
        QTest::newRow("the type of a mode")
            << "modeType[A-Z]|_cast<(const )?(Versus|Adventure|Solo)" << "^app/modes/";
    }

    void aNameStaysWithItsOwners()
    {
        QFETCH(QString, name);
        QFETCH(QString, owners);
        for (const auto &[path, text] : m_sources.asKeyValueRange())
            QVERIFY2(!text.contains(QRegularExpression(name)) || path.contains(QRegularExpression(owners)),
                     qPrintable(path));
    }
};

REGISTER_TEST(LayoutTest, QCoreApplication)
#include "LayoutTest.moc"
