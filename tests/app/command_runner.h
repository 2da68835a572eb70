#pragma once

#include <QDir>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTemporaryDir>
#include <sstream>

#include "app/cli/commands.h"
#include "tests/support/devices.h"
#include "tests/support/images.h"

namespace reticle::test {

/// For suites that run command lines in a folder of their own.
class CommandRunner {
protected:
    void write(const QString& name, const Tile& pixels, ImageInfo image = {}) const {
        image.size = pixels.box.size();
        image.type = pixels.type;
        const auto writer = toolkit().formats.create({folder_->filePath(name).toStdString(), image});
        writer->write(pixels);
        Progress progress;
        writer->finish(progress);
    }

    /// In the command, @ stands for the test's folder.
    int run(const QString& command) {
        std::vector<std::string> arguments;
        for (QString word : command.split(' '))
            arguments.push_back(word.replace('@', folder_->path() + '/').toStdString());
        std::ostringstream out, err;
        Progress progress;
        const int status = cli::execute({toolkit(), out, err, progress}, arguments);
        out_ = QString::fromStdString(out.str());
        err_ = QString::fromStdString(err.str());
        return status;
    }

    QJsonObject info(const QString& arguments) {
        run("info --json " + arguments);
        return QJsonDocument::fromJson(out_.toUtf8()).object();
    }

    QStringList files() const {
        return QDir(folder_->path()).entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    QByteArray content(const QString& name) const {
        QFile file(folder_->filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
    }

    std::optional<QTemporaryDir> folder_;
    QString out_, err_;
};

} // namespace reticle::test
