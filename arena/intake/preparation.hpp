// From a hand-in to a folder that is ready to run: copied, mended, recognised and built.
#pragma once

#include <functional>
#include <string>

#include "arena/intake/hand_in.hpp"
#include "arena/intake/recognition.hpp"
#include "arena/model/launch.hpp"

namespace seabattle::intake {

/// A private copy of a hand-in. All of it is gone at the end of its scope, unless it has been moved away.
class Preparation {
public:
    /// Copies and mends it, and settles its commands. `confinement` says what tools it will see. Throws
    /// UnfitHandIn.
    Preparation(const host::Job& job, const HandIn& hand_in, model::Launch confinement,
                const fs::path& staging_area);

    /// Runs its build, if it has one, and makes sure that there is a program. Throws NotPlayable or
    /// UnfitHandIn.
    void build();

    const fs::path& folder() const { return folder_; }

    /// Its `run` may be unknown until it is built.
    const store::Manifest& manifest() const { return manifest_; }

    /// Whether the commands were worked out or mended, and so are worth showing.
    bool is_decided() const { return manifest_.run != given_.run || manifest_.build != given_.build; }

    /// Of its files and commands, before the build.
    const std::string& source_hash() const { return source_hash_; }

private:
    void copy_in(const HandIn& hand_in);
    model::Launch launch_of(const std::vector<std::string>& command) const;
    void run_own_build() const;
    void settle_run(const ProgramStamps& before);

    host::BotView view_of(const std::vector<std::string>& command) const {
        return {launch_of(command), job_.hidden};
    }
    /// Runs a step on the hand-in's files, and throws what is wrong with them as an UnfitHandIn.
    void judge(const std::function<void()>& step) const;

    const host::Job& job_;
    model::Launch confinement_;
    std::string shown_;
    ScratchFolder scratch_;
    fs::path folder_;
    store::Manifest given_;
    store::Manifest manifest_;
    std::string source_hash_;
};

/// The same for any two folders whose code and data are the same, whatever the files are called.
std::string content_hash(const fs::path& folder);

}  // namespace seabattle::intake
