#pragma once

#include <QCoreApplication>

#include "ui/model/document.h"

namespace reticle::ui {

/// The edits that the window offers, each a step of the document's history.
class GraphEdits {
    Q_DECLARE_TR_FUNCTIONS(reticle::ui::GraphEdits)

public:
    explicit GraphEdits(Document& document) : document_(document) {}

    /// Puts the filter into the chain after the selected node; or before it, if that is a camera.
    void add(const Filter& filter, const Settings& settings = {}) const;
    void branch(const Filter& filter, const std::string& input, const Settings& settings = {}) const;
    /// Starts a branch with the same inputs and values.
    void duplicate(const std::string& node) const;
    /// With an empty title, it has its filter's again.
    void rename(const std::string& node, const QString& title) const;
    void remove(const std::string& node) const;
    /// Removes every node; metadata overrides and ROIs stay.
    void clear() const;
    void makeResult(const std::string& node) const;
    /// Inserts a `label` node before this one, so that a mask's connected components are measured separately.
    void labelBefore(const std::string& node) const;
    void toggleBypass(const std::string& node) const;
    /// From no node, it unwires an optional port.
    void connect(const std::string& from, const std::string& to, size_t port) const;
    void moveAfter(const std::string& node, const std::string& input) const;
    void moveUp(const std::string& node) const;
    void moveDown(const std::string& node) const;
    void setValue(const std::string& node, const Parameter& parameter, const Value& value) const;
    void resetValues(const std::string& node) const;
    /// Code stays as it is.
    Values defaultsOf(const std::string& node) const;

    /// Shows the shown node through a camera: its own, or else another that is moved to it, or else a new one.
    void showIn3d() const;
    void showIn2d() const;
    void showOrtho() const;
    void turnCameraTo(double azimuth, double elevation) const;
    void addKeyFrame(const std::string& camera) const;

    /// Changes the open image's metadata overrides, which are its own unless they have been shared.
    void correct(const QString& label, const std::function<void(MetadataOverrides&)>& change) const;
    /// Applies the overrides to every image that has none of its own, or to the open image alone.
    void shareOverrides(bool shared) const;

private:
    /// Gives a new node its settings, and what it can take from the selected region.
    void prepare(Node& node, const Filter& filter, const Settings& settings) const;

    Document& document_;
};

} // namespace reticle::ui
