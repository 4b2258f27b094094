#include "app/cli/CommandLine.h"

#include "app/cli/SetupOptions.h"
#include "app/platform/Language.h"

#include "model/base/Refusal.h"
#include "model/base/Tr.h"

CommandLine::CommandLine(const QStringList &arguments)
{
    m_parser.setApplicationDescription(Tr::tr("Snake. Without a command, it opens the game's window."));
    m_parser.setSingleDashWordOptionMode(QCommandLineParser::ParseAsLongOptions);
    m_parser.addOptions(
        {{{"h", "help"}, Tr::tr("Show this help.")}, {{"v", "version"}, Tr::tr("Show the version.")}});
    m_parser.addOptions(setupOptions());
    m_parser.addOption(
        {"language", Tr::tr("The language for this launch: %1.").arg(Language::codes().join(", ")), "CODE"});
    m_parser.addOptions({{"games", Tr::tr("With solve: how many games to play."), "N"},
                         {"out", Tr::tr("With solve: the folder for the replays."), "DIR"}});
    // Qt reads these itself.
    for (QCommandLineOption qtOption :
         {QCommandLineOption({"platform", "platformpluginpath", "platformtheme", "plugin", "style",
                              "stylesheet", "session", "display", "geometry", "title", "icon", "name",
                              "visual", "qwindowgeometry", "qwindowtitle", "qwindowicon"},
                             {}, "VALUE"),
          QCommandLineOption(QStringList{"reverse", "widgetcount", "nograb", "dograb"})}) {
        qtOption.setFlags(QCommandLineOption::HiddenFromHelp);
        m_parser.addOption(qtOption);
    }
    m_parser.addPositionalArgument("FILE", Tr::tr("A replay or a level to open."), "[FILE]");
    for (const Subcommand &command : subcommands()) {
        const QString syntax =
            command.key + QString(command.takes == Subcommand::Takes::Files ? " FILE..." : "");
        m_parser.addPositionalArgument(syntax, Tr::tr(command.description), u'[' + syntax + u']');
    }
    m_isWellFormed = m_parser.parse(arguments);
}

std::optional<Launch> CommandLine::windowLaunch() const
{
    if (subcommand() || m_parser.isSet("help") || m_parser.isSet("version"))
        return {};
    try {
        return checkedCall().launch;
    } catch (const Refusal &) {
        return {};
    }
}

ExitStatus CommandLine::run() const
{
    ExitStatus failure = ExitStatus::Refused;
    try {
        if (m_parser.isSet("help") || m_parser.isSet("version")) {
            const QString version =
                QCoreApplication::applicationName() + u' ' + QCoreApplication::applicationVersion() + u'\n';
            printText((m_parser.isSet("help") ? m_parser.helpText() : version).toUtf8());
            return ExitStatus::Done;
        }
        failure = ExitStatus::WrongCall;
        const Call call = checkedCall();
        failure = ExitStatus::Refused;
        return subcommand()->run(call);
    } catch (const Refusal &refusal) {
        printMessage(refusal.message());
        return dynamic_cast<const RefusedFile *>(&refusal) ? ExitStatus::Refused : failure;
    }
}

const Subcommand *CommandLine::subcommand() const
{
    const auto table = subcommands();
    return rowWithKey(table, m_parser.positionalArguments().value(0));
}

Call CommandLine::checkedCall() const
{
    if (!m_isWellFormed)
        throw Refusal(m_parser.errorText());
    if (m_parser.isSet("language") && Language::match({language()}).isEmpty())
        throw Refusal(Tr::tr("--%1 must be one of: %2.").arg("language", Language::codes().join(", ")));
    Launch launch{categoryOption(m_parser), seedOption(m_parser), Language::match({language()})};

    const Subcommand *command = subcommand();
    const QStringList operands = m_parser.positionalArguments().mid(1);
    if (!command)
        launch.file = m_parser.positionalArguments().value(0);
    const bool takesFiles = command && command->takes == Subcommand::Takes::Files;
    const bool solves = command && command->takes == Subcommand::Takes::SetupOptions;
    if (takesFiles && operands.isEmpty())
        throw Refusal(Tr::tr("“%1” needs at least one file.").arg(command->key));
    if (!takesFiles && !operands.isEmpty())
        throw Refusal(Tr::tr("“%1” was not expected here. See --help.").arg(operands.first()));
    if (command && !solves && launch.category)
        throw Refusal(Tr::tr("“%1” takes no set-up options.").arg(command->key));
    for (const QString name : {"games", "out"}) {
        if (!solves && m_parser.isSet(name))
            throw Refusal(Tr::tr("“%1” was not expected here. See --help.").arg("--" + name));
    }
    const qint64 seedsLeft = qint64{std::numeric_limits<Seed>::max()} - launch.seed.value_or(0) + 1;
    return {operands, launch, m_parser.isSet("games") ? numberOption(m_parser, "games", 1, seedsLeft) : 1,
            m_parser.value("out")};
}
