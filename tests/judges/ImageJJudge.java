import ij.IJ;
import ij.ImagePlus;
import ij.gui.*;
import ij.io.RoiDecoder;
import ij.io.RoiEncoder;
import java.awt.Point;
import java.io.*;
import java.util.Random;
import java.util.zip.*;

/** Lets ImageJ itself write regions, and say what it makes of ours. Each answer is a line with tabs. */
public class ImageJJudge {
    static String describe(Roi roi) {
        long count = 0, x = 0, y = 0;
        if (roi.isArea())
            for (Point point : roi.getContainedPoints()) {
                count++;
                x += point.x;
                y += point.y;
            }
        return String.join("\t", roi.getName(), "" + count, "" + x, "" + y, "" + roi.getZPosition(),
                "" + roi.getProperty("class"), roi.getTypeAsString());
    }

    static Roi invent(int number, Random random) {
        int left = 20 + random.nextInt(60), top = 20 + random.nextInt(60);
        int width = 5 + random.nextInt(60), height = 5 + random.nextInt(60);
        float[] xs = new float[7], ys = new float[7];
        for (int corner = 0; corner < 7; corner++) {
            xs[corner] = left + random.nextInt(4 * width) / (number % 16 < 8 ? 4 : 4f);
            ys[corner] = top + random.nextInt(4 * height) / (number % 16 < 8 ? 4 : 4f);
        }
        switch (number % 8) {
            case 0: return new Roi(left + 0.6, top + 0.3, width + 0.2, height + 0.7);
            case 1: return new OvalRoi(left, top, width, height);
            case 2: return new PolygonRoi(xs, ys, Roi.POLYGON);
            case 3: return new PolygonRoi(xs, ys, Roi.FREEROI);
            case 4: return new EllipseRoi(left, top, left + width, top + height, 0.4);
            case 5: return new RotatedRectRoi(left, top, left + width, top + height, 13);
            case 6: return new ShapeRoi(new OvalRoi(left, top, width + 9, height + 9))
                        .not(new ShapeRoi(new Roi(left + width / 2, top + height / 2, 4, 3)));
            default: return new Roi(left, top, width, height, 12);
        }
    }

    static void write(String path) throws IOException {
        Random random = new Random(1);
        ImagePlus image = IJ.createImage("", "8-bit black", 200, 200, 1);
        image.setOverlay(new Overlay());
        try (ZipOutputStream zip = new ZipOutputStream(new FileOutputStream(path + ".zip"))) {
            for (int number = 0; number < 160; number++) {
                Roi roi = invent(number, random);
                roi.setName("\u00b5 " + number);
                zip.putNextEntry(new ZipEntry(number + ".roi"));
                zip.write(RoiEncoder.saveAsByteArray(roi));
                image.getOverlay().add(roi);
            }
        }
        IJ.saveAsTiff(image, path + ".tif");

        ImagePlus stack = IJ.createImage("", "8-bit black", 20, 20, 2, 3, 2);
        PointRoi points = new PointRoi(3, 4);
        stack.setRoi(points);
        stack.setPosition(2, 3, 2);
        points.addPoint(stack, 7, 9);
        RoiEncoder.save(points, path + ".roi");
    }

    static void read(String path) throws IOException {
        try (ZipInputStream zip = new ZipInputStream(new FileInputStream(path))) {
            for (ZipEntry entry; (entry = zip.getNextEntry()) != null;)
                System.out.println(describe(new RoiDecoder(zip.readAllBytes(), entry.getName()).getRoi()));
        }
    }

    static void open(String path) {
        ImagePlus image = IJ.openImage(path);
        System.out.println(image.getCalibration().pixelWidth + "\t" + image.getCalibration().pixelDepth + "\t"
                + image.getCalibration().getUnit() + "\t" + image.getNSlices() + "\t"
                + image.getStack().getVoxel(2, 1, image.getNSlices() - 1));
    }

    public static void main(String[] words) throws IOException {
        System.setOut(new PrintStream(System.out, true, "UTF-8"));
        if (words[0].equals("write")) write(words[1]);
        if (words[0].equals("open")) open(words[1]);
        else read(words[1] + ".zip");
    }
}
