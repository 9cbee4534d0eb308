// A path that is cheap to hold by the hundred thousand.
#pragma once

#include <memory>
#include <string>
#include <tuple>

#include "base/types.hpp"

namespace host {

/// A folder and a name. Files side by side share the folder's text, so its length costs nothing.
class FilePath {
public:
    FilePath() : FilePath(std::string()) {}
    FilePath(const fs::path& path) : FilePath(path.native()) {}
    FilePath(const std::string& path)
        : folder_(std::make_shared<std::string>(path, 0, path.rfind('/') + 1)),
          name_(path, folder_->size()) {}

    /// The file of that name in the same folder.
    [[nodiscard]] FilePath beside(std::string name) const { return {folder_, std::move(name)}; }

    /// It ends in '/', unless it is empty.
    [[nodiscard]] const std::string& folder() const { return *folder_; }
    [[nodiscard]] const std::string& name() const { return name_; }
    [[nodiscard]] std::string str() const { return folder() + name_; }
    [[nodiscard]] bool empty() const { return folder().empty() && name_.empty(); }

    // They compare as their whole texts do.
    bool operator==(const FilePath& other) const {
        return name_ == other.name_ && folder() == other.folder();
    }
    std::strong_ordering operator<=>(const FilePath& other) const {
        return folder() == other.folder() ? name_ <=> other.name_ : str() <=> other.str();
    }

    auto fields() { return std::tie(*folder_, name_); }

private:
    FilePath(std::shared_ptr<std::string> folder, std::string name)
        : folder_(std::move(folder)), name_(std::move(name)) {}

    std::shared_ptr<std::string> folder_;
    std::string name_;
};

}  // namespace host
