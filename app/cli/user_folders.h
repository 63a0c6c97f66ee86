#pragma once

#include <QStandardPaths>

namespace fuseyard {

/// The folders that hold the user's files, for both the window and the command line.
struct UserFolders {
    QString config;
    QString data;
    QString cache = {};

    static UserFolders standard() {
        return {QStandardPaths::writableLocation(QStandardPaths::AppConfigLocation),
                QStandardPaths::writableLocation(QStandardPaths::AppDataLocation),
                QStandardPaths::writableLocation(QStandardPaths::CacheLocation) + "/maps"};
    }

    QString settingsFile() const { return config + "/settings.ini"; }
    QString serverFolder() const { return data + "/server"; }
};

} // namespace fuseyard
