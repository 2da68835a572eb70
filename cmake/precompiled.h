#pragma once

// The headers of libraries that most sources include. The compiler and the linter each parse them only once.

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
