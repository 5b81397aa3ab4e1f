#include "ui/kit/JobRunner.h"

#include <QThreadPool>
#include <QtConcurrentRun>

#include <mutex>

namespace ui::kit {

struct Job::Mailbox {
    std::mutex mutex;
    /// Null once the runner is gone.
    QObject* runner = nullptr;
};

namespace {

/// More threads than there can be live jobs, so that a hint never queues behind a long search.
QThreadPool& jobPool()
{
    static QThreadPool pool;
    pool.setMaxThreadCount(16);
    return pool;
}

} // namespace

void Job::post(std::function<void()> action) const
{
    const std::lock_guard lock(m_mailbox->mutex);
    if (!m_mailbox->runner)
        return;
    QMetaObject::invokeMethod(
        m_mailbox->runner,
        [stop = m_stop, action = std::move(action)] {
            if (!stop.stopRequested())
                action();
        },
        Qt::QueuedConnection);
}

JobFailures& JobFailures::instance()
{
    static JobFailures failures;
    return failures;
}

JobRunner::JobRunner(QObject* parent) : QObject(parent)
{
    m_job.m_mailbox = std::make_shared<Job::Mailbox>();
    m_job.m_mailbox->runner = this;
}

JobRunner::~JobRunner()
{
    m_job.m_stop.requestStop();
    const std::lock_guard lock(m_job.m_mailbox->mutex);
    m_job.m_mailbox->runner = nullptr;
}

void JobRunner::cancel()
{
    m_job.m_stop.requestStop();
    setBusy(false);
}

void JobRunner::waitForAll()
{
    jobPool().waitForDone();
}

void JobRunner::launch(std::function<std::function<void()>(const Job&)> work)
{
    m_job.m_stop.requestStop();
    m_job.m_stop = {};
    std::ignore = QtConcurrent::run(&jobPool(), [this, job = m_job, work = std::move(work)] {
        std::function<void()> deliver;
        try {
            deliver = work(job);
        } catch (const std::exception& error) {
            deliver = [cause = QString::fromUtf8(error.what())] {
                emit JobFailures::instance().failed(cause);
            };
        }
        job.post([this, deliver, stop = job.stop()] {
            setBusy(false);
            if (!stop.stopRequested())
                deliver();
        });
    });
    setBusy(true);
}

void JobRunner::setBusy(bool busy)
{
    if (std::exchange(m_busy, busy) != busy)
        emit busyChanged(busy);
}

} // namespace ui::kit
