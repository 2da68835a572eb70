#pragma once

// The linter goes without, so that it finds an include that is missing.
#ifndef __clang_analyzer__

#include <fmt/format.h>

#include <algorithm>
#include <atomic>
#include <chrono>
#include <cmath>
#include <deque>
#include <filesystem>
#include <functional>
#include <map>
#include <memory>
#include <mutex>
#include <optional>
#include <ranges>
#include <set>
#include <span>
#include <thread>
#include <variant>

#ifdef QT_WIDGETS_LIB
#include <QtWidgets>
#endif
#ifdef QT_TESTLIB_LIB
#include <QtTest>
#endif

#endif
