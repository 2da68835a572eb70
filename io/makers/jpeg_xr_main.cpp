// The program reticle-jxr. It takes the length of a JPEG XR file and its bytes, and gives a JpegXrHeader and the rows.
#include <sys/resource.h>
#include <unistd.h>

#include <iostream>

#include "io/makers/jpeg_xr.h"

// Last, since it defines macros with common names.
#include <JXRGlue.h>

namespace {

bool decode(std::vector<char>& packed) {
    WMPStream* stream = nullptr;
    PKImageDecode* decoder = nullptr;
    PKPixelInfo format{};
    PKRect all{};
    // Nothing is released, since the program ends here.
    if (CreateWS_Memory(&stream, packed.data(), packed.size()) < 0 || PKImageDecode_Create_WMP(&decoder) < 0 ||
        decoder->Initialize(decoder, stream) < 0 || decoder->GetSize(decoder, &all.Width, &all.Height) < 0)
        return false;
    format.pGUIDPixFmt = &decoder->guidPixFormat;
    if (PixelFormatLookup(&format, LOOKUP_FORWARD) < 0 || format.uBitsPerSample == 0) return false;
    const reticle::io::JpegXrHeader header{all.Width,
                                           all.Height,
                                           int(format.cbitUnit / format.uBitsPerSample),
                                           int(format.uBitsPerSample),
                                           format.bdBitDepth == BD_32F,
                                           (format.grBit & PK_pixfmtBGR) != 0};
    std::cout.write(reinterpret_cast<const char*>(&header), sizeof header).flush();
    const size_t rowBytes = size_t(all.Width) * format.cbitUnit / 8;
    std::vector<U8> pixels(rowBytes * all.Height);
    decoder->WMP.wmiSCP.uAlphaMode = 0;
    return decoder->Copy(decoder, &all, pixels.data(), rowBytes) >= 0 &&
           std::cout.write(reinterpret_cast<const char*>(pixels.data()), std::ssize(pixels)).flush();
}

} // namespace

int main() try {
    // A crash leaves no core, and an endless loop ends.
    const rlimit none{0, 0}, minute{60, 60};
    setrlimit(RLIMIT_CORE, &none);
    setrlimit(RLIMIT_CPU, &minute);
    // The answer goes back through the same socket.
    dup2(STDIN_FILENO, STDOUT_FILENO);
    std::uint64_t length = 0;
    std::cin.read(reinterpret_cast<char*>(&length), sizeof length);
    std::vector<char> packed(length);
    return std::cin.read(packed.data(), std::ssize(packed)) && decode(packed) ? 0 : 1;
} catch (const std::exception&) {
    return 1;
}
