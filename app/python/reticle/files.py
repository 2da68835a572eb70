"""Whole images from files and to them."""

from reticle._termination import tidy_termination
from reticle.errors import warn_of
from reticle.graph import FileName, Graph, Series
from reticle.image import AnyImage, Image


def read(path: FileName, *, series: Series = None, allow_outside: bool = False) -> Image:
    """A file, a Zarr, a folder of DICOM slices or numbered planes, or a sample such as `sample:cells`.

    The axes are those of `tczyx` that are longer than 1; the colours of an RGB image come last. With
    `allow_outside`, the file may name others that lie outside its own folder.
    """
    return Graph().apply(path, series=series, allow_outside=allow_outside, device="cpu")


def write(path: FileName, image: AnyImage, *, overwrite: bool = False, compress: bool | None = None) -> None:
    """The ending picks the format. One that cannot hold the values or the axes is refused."""
    binding = Graph()._bind(image, None, False, None, "cpu", None)
    with tidy_termination():
        binding.save(path, overwrite, compress)
    warn_of(binding.warnings())
