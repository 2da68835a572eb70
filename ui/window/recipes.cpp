#include "ui/window/recipes.h"

namespace reticle::ui {

const std::vector<Job>& jobs() {
    using enum Recipe::Kind;
    static const std::vector<Job> all{
        {TR("ui", "Cells"),
         {{"count-nuclei", TR("ui", "Count Nuclei"),
           TR("ui",
              "Choose the nuclei's channel in Channel. If many are cut or joined, set the diameter in Find nuclei."),
           "sample:cells"},
          {"count-in-histology", TR("ui", "Count Nuclei in Histology"),
           TR("ui", "If many nuclei are cut or joined, set their diameter in Find nuclei."), "sample:section"},
          {"count-objects", TR("ui", "Count Bright Objects"),
           TR("ui",
              "Choose their channel in Channel, and check the mask in Threshold. If neighbours stay joined, "
              "lower the prominence in Split objects; if one is cut, raise it."),
           "sample:cells"},
          {"measure-per-cell", TR("ui", "Measure a Second Channel per Cell"),
           TR("ui",
              "Choose the nuclei's channel in Channel, and how far a cell reaches in Grow labels. The table has each "
              "channel's values, from mean_c0 on."),
           "sample:cells"},
          {"dab-share", TR("ui", "Share of DAB-Positive Tissue"),
           TR("ui",
              "Set the level in Threshold by the unstained parts, and keep it for all sections. The column fraction is "
              "the positive share of the picture."),
           "sample:section"},
          {"neurites", TR("ui", "Length and Branches of Neurites"),
           TR("ui",
              "Set the scale in Ridges to half a neurite's width, check the mask in Threshold, and cut off the twigs "
              "in Skeleton."),
           "sample:neuron"}}},
        {TR("ui", "Experiments"),
         {{"nucleus-to-cytoplasm", TR("ui", "Ratio of Nucleus to Cytoplasm"),
           TR("ui",
              "Choose the nuclei's channel in Channel, the protein's in Channel (2), and the ring's width in Grow "
              "labels."),
           "sample:plate", OnExperiment},
          {"foci-per-nucleus", TR("ui", "Foci per Nucleus"),
           TR("ui",
              "Choose the nuclei's channel in Channel and the foci's in Channel (2), and check the marks in Find "
              "spots."),
           "sample:plate", OnExperiment},
          {"colocalisation", TR("ui", "Colocalisation"),
           TR("ui", "Choose the two channels. For a row for each cell, wire labels to the node."), "sample:plate",
           OnExperiment}}},
        {TR("ui", "Movies and tiles"),
         {{"track-nuclei", TR("ui", "Track Nuclei"),
           TR("ui",
              "Choose the nuclei's channel in Channel. The Tracks dock plots any column over time; click a line to go "
              "to its nucleus."),
           "sample:movie"},
          {"stitch-tiles", TR("ui", "Stitch Tiles"),
           TR("ui", "The mosaic opens like any image. Look at its seams, and then filter or save it."), "sample:tiles",
           Stitches}}},
        {TR("ui", "Volumes"),
         {{"nuclei-3d", TR("ui", "Segment Nuclei in 3D"),
           TR("ui",
              "Choose the nuclei's channel in Channel, and check the labels through the planes. Press 3D to "
              "see the nuclei."),
           "sample:nuclei"},
          {"ct-volume", TR("ui", "Volume of Bone or Vessels in CT"),
           TR("ui",
              "Set the level in Threshold: about 300 HU for bone, and 150 HU for vessels with contrast. The volume "
              "stands above the table. Press 3D to see what it counts."),
           "sample:ct"},
          {"porosity", TR("ui", "Porosity and Pore Sizes"),
           TR("ui",
              "Check the spacing, and the pores in Threshold. The column fraction is the porosity, and mean_c0 the "
              "pores' mean diameter."),
           "sample:foam"},
          {"map-surface", TR("ui", "Isosurface of a Band-Passed Map"),
           TR("ui", "Set the periods in Band pass, and the surface's level on its histogram."), "sample:map"}}},
        {TR("ui", "Pictures"),
         {{"channel-figure", TR("ui", "Figure of the Channels and Their Merge"),
           TR("ui",
              "Choose Inset in the figure, and drag over a detail. For a further panel, zoom the canvas and add the "
              "view."),
           "sample:cells", MakesFigure},
          {"hdr-picture", TR("ui", "Tone-Map and Denoise an HDR Picture"),
           TR("ui", "Set the exposure in Tone map, and the strength in Non-local means. Then save the result as PNG."),
           "sample:hdr"}}}};
    return all;
}

} // namespace reticle::ui
