#pragma once

#include <map>
#include <memory>

#include "core/base/error.h"
#include "core/operation/parameter.h"

namespace reticle {

/// A user's kernel code, with the radius and sliders that it declares.
struct UserProgram {
    /// It never fails: what is wrong becomes `problem`.
    explicit UserProgram(std::string_view text);

    std::string code;
    bool isPtx = false;
    std::optional<Radius> reach;    ///< The halo. Without one, the kernel may read its whole plane.
    std::vector<Parameter> sliders; ///< For the arguments after the two images.
    std::optional<Message> problem;
};

/// Picks the errors out of a compiler's output, each as `line 3: …` where it has a line.
Message compilerErrors(std::string_view log);

/// The last few things that were compiled, or why they could not be.
template <class Compiled>
class Compilations {
public:
    template <class Compile>
    std::shared_ptr<Compiled> of(const std::string& code, const Compile& compile) {
        if (!known_.contains(code)) {
            if (known_.size() >= most) known_.clear();
            try {
                const std::shared_ptr<Compiled> compiled = compile();
                known_[code] = {compiled, {}};
            } catch (const UsageError& error) {
                known_[code] = {nullptr, error.message()};
            }
        }
        const auto& [compiled, failure] = known_[code];
        if (!compiled) throw UsageError(failure);
        return compiled;
    }

private:
    static constexpr size_t most = 32;
    std::map<std::string, std::pair<std::shared_ptr<Compiled>, Message>> known_;
};

} // namespace reticle
