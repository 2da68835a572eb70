#pragma once

#include <string>

/// Marks the one struct of functions that a plugin exports, under the name `reticlePlugin`.
#define RETICLE_PLUGIN extern "C" [[gnu::visibility("default")]]

namespace reticle::io {

/// Loads a plugin for good, and returns what it exports. Throws Error.
const void* loadPlugin(const std::string& name);

/// The path of one of our programs that lies with the plugins. Throws Error.
std::string helperProgram(const std::string& name);

/// The functions of the plugin `Plugin::name`, which is loaded when they are first wanted.
template <class Plugin>
const Plugin& plugin() {
    static const void* const loaded = loadPlugin(Plugin::name);
    return *static_cast<const Plugin*>(loaded);
}

} // namespace reticle::io
