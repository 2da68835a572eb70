<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-reticle-project">
    <comment>Reticle project</comment>
    <sub-class-of type="application/json"/>
    <icon name="reticle"/>
    <glob pattern="*.reticle"/>
  </mime-type>
  <mime-type type="application/x-reticle-mosaic">
    <comment>Reticle mosaic</comment>
    <sub-class-of type="application/json"/>
    <icon name="reticle"/>
    <glob pattern="*.mosaic"/>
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
  <mime-type type="application/x-microscope-image">
    <comment>Microscope image</comment>
    <glob pattern="*.czi"/>
    <glob pattern="*.nd2"/>
    <glob pattern="*.lif"/>
    <glob pattern="*.oib"/>
    <glob pattern="*.oir"/>
    <glob pattern="*.ims"/>
    <glob pattern="*.dm3"/>
    <glob pattern="*.dm4"/>
  </mime-type>
</mime-info>
