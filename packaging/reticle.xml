<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reticle-project">
    <comment>Reticle project</comment>
    <sub-class-of type="application/json"/>
    <icon name="reticle"/>
    <glob pattern="*.reticle"/>
  </mime-type>
  <mime-type type="application/x-nifti">
    <comment>NIfTI volume</comment>
    <glob pattern="*.nii"/>
    <glob pattern="*.nii.gz"/>
  </mime-type>
  <mime-type type="application/x-nrrd">
    <comment>NRRD volume</comment>
    <glob pattern="*.nrrd"/>
    <glob pattern="*.nhdr"/>
  </mime-type>
  <mime-type type="application/x-metaimage">
    <comment>MetaImage volume</comment>
    <glob pattern="*.mha"/>
    <glob pattern="*.mhd"/>
  </mime-type>
  <mime-type type="application/x-mrc">
    <comment>MRC volume</comment>
    <glob pattern="*.mrc"/>
  </mime-type>
</mime-info>
