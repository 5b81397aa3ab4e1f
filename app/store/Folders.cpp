#include "app/store/Folders.h"

#include <QDir>
#include <QStandardPaths>

namespace app::store {

Folders Folders::locate(const QString& dataDir)
{
    if (!dataDir.isEmpty()) {
        const QString root = QDir(dataDir).absolutePath();
        return {root, root + "/cache", root + "/preferences.ini"};
    }
    // The generic locations, because the app and the command line have different names.
    const auto inside = [](QStandardPaths::StandardLocation location) {
        return QStandardPaths::writableLocation(location) + "/noripan";
    };
    return {inside(QStandardPaths::GenericDataLocation),
            inside(QStandardPaths::GenericCacheLocation),
            inside(QStandardPaths::GenericConfigLocation) + "/preferences.ini"};
}

} // namespace app::store
