#pragma once

#include <QProcess>
#include <QTemporaryDir>

namespace pipdelve::test {

/// A CUPS server of the test's own, on a socket in a scratch folder. Its queues are stopped, so each job
/// stays in the spool: `plain` takes A4 and Letter and prints on both sides, `custom` takes any size too, and
/// `closed` refuses every job.
class PrintServer {
public:
    PrintServer();
    PrintServer(const PrintServer&) = delete;
    PrintServer& operator=(const PrintServer&) = delete;
    ~PrintServer();

    bool isUp() const;
    /// The paths of the PDFs that have been handed in, oldest first.
    QStringList jobs() const;
    /// The value of an option of the last job.
    QString lastOption(const char* name) const;

private:
    QTemporaryDir m_folder;
    QProcess m_daemon;
};

} // namespace pipdelve::test
