#include "ui/window/recipes.h"

namespace reticle::ui {

const std::vector<Recipe>& recipes() {
    static const std::vector<Recipe> all{
        {"count-nuclei", TR("ui", "Count Nuclei"),
         TR("ui",
            "Choose the nuclei's channel in Channel, and check the mask in Threshold. If neighbours stay joined, lower "
            "the prominence in Split objects; if a nucleus is cut, raise it."),
         "sample:cells"},
        {"measure-per-cell", TR("ui", "Measure a Second Channel per Cell"),
         TR("ui",
            "Choose the nuclei's channel in Channel, and how far a cell reaches in Grow labels. The table has each "
            "channel's values, from mean_c0 on."),
         "sample:cells"},
        {"nucleus-to-cytoplasm", TR("ui", "Ratio of Nucleus to Cytoplasm"),
         TR("ui",
            "Choose the nuclei's channel in Channel, the protein's in Channel 2, and the ring's width in Grow labels."),
         "sample:plate", true},
        {"foci-per-nucleus", TR("ui", "Foci per Nucleus"),
         TR("ui",
            "Choose the nuclei's channel in Channel and the foci's in Channel 2, and check the marks in Find spots."),
         "sample:plate", true},
        {"colocalisation", TR("ui", "Colocalisation"),
         TR("ui", "Choose the two channels. For a row for each cell, wire labels to the node."), "sample:plate", true},
        {"nuclei-3d", TR("ui", "Segment Nuclei in 3D"),
         TR("ui",
            "Choose the nuclei's channel in Channel, and check the mask in Threshold through the planes. Press 3D to "
            "see the nuclei."),
         "sample:nuclei"},
        {"ct-volume", TR("ui", "Volume of Bone or Vessels in CT"),
         TR("ui",
            "Set the level in Threshold: about 300 HU for bone, and 150 HU for vessels with contrast. The volume "
            "stands above the table. Press 3D to see what it counts."),
         "sample:ct"},
        {"hdr-picture", TR("ui", "Tone-Map and Denoise an HDR Picture"),
         TR("ui", "Set the exposure in Tone map, and the strength in Non-local means. Then save the result as PNG."),
         "sample:hdr"}};
    return all;
}

} // namespace reticle::ui
