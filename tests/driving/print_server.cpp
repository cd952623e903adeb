#include "tests/driving/print_server.h"

#include "core/base/files.h"

#include <QDir>
#include <cups/cups.h>

namespace pipdelve::test {

namespace {

QByteArray descriptionOf(bool customSizes) {
    QByteArray text =
        "*PPD-Adobe: \"4.3\"\n*ModelName: \"Trial\"\n*NickName: \"Trial\"\n*LanguageEncoding: ISOLatin1\n"
        "*cupsFilter2: \"application/pdf application/pdf 0 -\"\n"
        "*OpenUI *Duplex: PickOne\n*DefaultDuplex: DuplexNoTumble\n*Duplex None: \"\"\n"
        "*Duplex DuplexNoTumble: \"\"\n*Duplex DuplexTumble: \"\"\n*CloseUI: *Duplex\n";
    for (const char* option : {"PageSize", "PageRegion"})
        text +=
            QString(
                "*OpenUI *%1: PickOne\n*Default%1: Letter\n*%1 A4: \"\"\n*%1 Letter: \"\"\n*CloseUI: *%1\n")
                .arg(option)
                .toLatin1();
    text +=
        "*DefaultImageableArea: Letter\n*ImageableArea A4: \"12 12 583 830\"\n*ImageableArea Letter: \"12 12 600 780\"\n"
        "*DefaultPaperDimension: Letter\n*PaperDimension A4: \"595 842\"\n*PaperDimension Letter: \"612 792\"\n";
    if (customSizes)
        text +=
            "*VariablePaperSize: True\n*MaxMediaWidth: \"3000\"\n*MaxMediaHeight: \"3000\"\n*CustomPageSize True: \"\"\n"
            "*ParamCustomPageSize Width: 1 points 100 3000\n*ParamCustomPageSize Height: 2 points 100 3000\n";
    return text;
}

} // namespace

PrintServer::PrintServer() {
    const QDir root(m_folder.path());
    for (const char* folder : {"ppd", "spool/tmp", "cache", "state", "data/mime"})
        root.mkpath(folder);
    QString queues;
    for (const QString& name : QStringList{"plain", "custom", "closed"}) {
        queues +=
            QString("<Printer %1>\nDeviceURI file:///dev/null\nState Stopped\nAccepting %2\n</Printer>\n")
                .arg(name, name == "closed" ? "No" : "Yes");
        writeFile(root.filePath("ppd/" + name + ".ppd"), descriptionOf(name == "custom"));
    }
    writeFile(root.filePath("printers.conf"), queues.toUtf8());
    writeFile(root.filePath("data/mime/mime.types"),
              QByteArray("application/pdf pdf string(0,%PDF)\napplication/octet-stream\n"));
    writeFile(
        root.filePath("cupsd.conf"),
        QString(
            "Listen %1/socket\nBrowsing No\nWebInterface No\n<Policy default>\nJobPrivateValues none\n<Limit All>\nOrder deny,allow\n</Limit>\n</Policy>\n")
            .arg(root.path())
            .toUtf8());
    writeFile(
        root.filePath("files.conf"),
        QString(
            "ServerRoot %1\nRequestRoot %1/spool\nTempDir %1/spool/tmp\nCacheDir %1/cache\nStateDir %1/state\nDataDir %1/data\n"
            "AccessLog %1/access\nErrorLog %1/error\nPageLog %1/pages\nPrintcap %1/printcap\nFileDevice Yes\n")
            .arg(root.path())
            .toUtf8());
    qputenv("CUPS_SERVER", root.filePath("socket").toLocal8Bit());
    m_daemon.start("/usr/sbin/cupsd",
                   {"-f", "-c", root.filePath("cupsd.conf"), "-s", root.filePath("files.conf")});
}

PrintServer::~PrintServer() {
    m_daemon.kill();
    m_daemon.waitForFinished();
}

bool PrintServer::isUp() const {
    return QFileInfo::exists(m_folder.filePath("socket"));
}

QStringList PrintServer::jobs() const {
    QStringList paths;
    for (const QFileInfo& file :
         QDir(m_folder.filePath("spool")).entryInfoList({"d*"}, QDir::Files, QDir::Name))
        paths << file.filePath();
    return paths;
}

QString PrintServer::lastOption(const char* name) const {
    ipp_t* request = ippNewRequest(IPP_OP_GET_JOB_ATTRIBUTES);
    const int job = QFileInfo(jobs().last()).fileName().mid(1, 5).toInt();
    ippAddString(request, IPP_TAG_OPERATION, IPP_TAG_URI, "job-uri", nullptr,
                 qPrintable(QString("ipp://localhost/jobs/%1").arg(job)));
    ipp_t* answer = cupsDoRequest(CUPS_HTTP_DEFAULT, request, "/");
    std::array<char, 200> value{};
    ippAttributeString(ippFindAttribute(answer, name, IPP_TAG_ZERO), value.data(), value.size());
    ippDelete(answer);
    return value.data();
}

} // namespace pipdelve::test
