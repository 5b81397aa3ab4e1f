#pragma once

#include <QTest>

#include <memory>

namespace tests {

using SuiteFactory = std::unique_ptr<QObject> (*)();

bool registerSuite(const char* name, SuiteFactory factory);

/// Runs the suite named by the first argument, passing the rest to Qt Test; or else every suite.
int runSuites(QStringList arguments);

} // namespace tests

/// Ends a suite's file, at global scope and just before its `#include "Class.moc"`.
#define NORIPAN_TEST_SUITE(Class)                                                                  \
    [[maybe_unused]] static const bool kRegistered##Class = tests::registerSuite(                  \
        #Class, []() -> std::unique_ptr<QObject> { return std::make_unique<Class>(); });
