package dev.emberfen.game.content.look;

import dev.emberfen.elements.core.InvalidInputException;
import dev.emberfen.elements.core.Place;
import dev.emberfen.elements.core.text.TextFiles;
import java.io.StringReader;
import java.io.StringWriter;
import java.nio.file.Path;
import java.util.List;
import java.util.MissingResourceException;
import java.util.regex.Pattern;
import javax.xml.stream.XMLInputFactory;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamConstants;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamReader;
import javax.xml.stream.XMLStreamWriter;

/** Reads a pack's SVG icon, and gives back only its plain shapes, so that drawing it is quick and reaches nothing else. */
public final class SvgReader {
    private static final String SVG = "http://www.w3.org/2000/svg";
    private static final int MAX_CHARACTERS = 64 * 1024;
    private static final int MAX_ELEMENTS = 500;
    private static final int MAX_DEPTH = 32;
    private static final List<String> SHAPES =
            List.of("path", "circle", "ellipse", "rect", "line", "polyline", "polygon");
    private static final List<String> CONTAINERS = List.of("svg", "g", "defs", "style", "clipPath");
    private static final List<String> NOTES = List.of("title", "desc", "metadata");

    /** Tiny dashes take for ever to draw. */
    private static final Pattern DASHES = Pattern.compile("(?i)dasharray\\s*+:\\s*+(?!none)");

    private static final Pattern REFERENCE = Pattern.compile("(?i)url\\s*\\(|@import");
    private static final Pattern CLIP = Pattern.compile("(?i)clip-path\\s*:\\s*url\\(#[\\w-]+\\)");
    private static final Pattern OUTLINE = Pattern.compile("(?i)[mlhvcsqtaze\\d\\s.,+-]*+");

    private final Path file;
    private final XMLStreamReader in;
    private final XMLStreamWriter out;
    private int elements;
    private int shapes;

    private SvgReader(Path file, XMLStreamReader in, XMLStreamWriter out) {
        this.file = file;
        this.in = in;
        this.out = out;
    }

    public static String read(Path file) {
        String text = TextFiles.read(file);
        if (text.length() > MAX_CHARACTERS) {
            throw new InvalidInputException("too-large", new Place(file.toString(), 0), "an icon may be at most 64 KB");
        }
        XMLInputFactory parsers = XMLInputFactory.newDefaultFactory();
        parsers.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        parsers.setProperty(XMLInputFactory.IS_COALESCING, true);
        StringWriter plain = new StringWriter();
        try {
            new SvgReader(
                            file,
                            parsers.createXMLStreamReader(new StringReader(text.stripTrailing())),
                            XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(plain))
                    .copyAll();
        } catch (XMLStreamException | MissingResourceException e) {
            // The JDK's parser has no message for some faults in a DOCTYPE, and fails while it looks for one.
            int line = e instanceof XMLStreamException fault && fault.getLocation() != null
                    ? Math.max(0, fault.getLocation().getLineNumber())
                    : 0;
            throw new InvalidInputException("bad-file", new Place(file.toString(), line), "this is not an SVG picture");
        }
        return plain.toString();
    }

    private void copyAll() throws XMLStreamException {
        while (in.next() != XMLStreamConstants.START_ELEMENT) {
            // The declaration, comments and the DOCTYPE come first.
        }
        if (!in.getLocalName().equals("svg") || !isSvg()) {
            throw error("this is not an SVG picture");
        }
        if (in.getAttributeValue(null, "viewBox") == null && in.getAttributeValue(null, "width") == null) {
            throw error("the picture has no size; give <svg> a viewBox, as in viewBox=\"0 0 100 100\"");
        }
        copy(0, false);
        if (shapes == 0) {
            throw error("the picture has no shapes");
        }
        out.flush();
    }

    private boolean isSvg() {
        return in.getNamespaceURI() == null || in.getNamespaceURI().equals(SVG);
    }

    private void copy(int depth, boolean inClip) throws XMLStreamException {
        String name = in.getLocalName();
        if (!isSvg() || NOTES.contains(name)) {
            skip();
            return;
        }
        if (!SHAPES.contains(name) && !CONTAINERS.contains(name)) {
            throw error("an icon is made of plain shapes, so it cannot have <" + name + ">; turn that into a path");
        }
        if (++elements > MAX_ELEMENTS || depth > MAX_DEPTH) {
            throw new InvalidInputException(
                    "too-large", place(), "an icon may have at most 500 shapes and groups, at most 32 deep");
        }
        shapes += SHAPES.contains(name) ? 1 : 0;
        boolean clipping = inClip || name.equals("clipPath");
        out.writeStartElement(name);
        if (depth == 0) {
            out.writeDefaultNamespace(SVG);
        }
        copyAttributes(clipping);
        while (in.next() != XMLStreamConstants.END_ELEMENT) {
            if (in.isStartElement()) {
                copy(depth + 1, clipping);
            } else if (in.isCharacters() && name.equals("style")) {
                out.writeCharacters(plain(in.getText()));
            }
        }
        out.writeEndElement();
    }

    private void copyAttributes(boolean clipping) throws XMLStreamException {
        for (int index = 0; index < in.getAttributeCount(); index++) {
            String name = in.getAttributeLocalName(index);
            String value = in.getAttributeValue(index);
            if (name.equals("href")) {
                throw error("an icon cannot refer to anything else");
            }
            if (!in.getAttributeName(index).getNamespaceURI().isEmpty()) {
                continue;
            }
            if ((name.equals("d") || name.equals("points"))
                    && !OUTLINE.matcher(value).matches()) {
                throw error("\"" + name + "\" is not an outline");
            }
            if (name.equals("d") && !SvgOutlines.isWhole(value)) {
                throw error("a command of this path has too few or too many numbers");
            }
            String rule = name + ":" + value;
            plain(clipping ? rule : CLIP.matcher(rule).replaceAll(""));
            out.writeAttribute(name, value);
        }
    }

    private String plain(String style) {
        if (REFERENCE.matcher(style).find() || style.contains("\\")) {
            throw error("an icon cannot refer to anything else; give its shapes a flat colour");
        }
        if (DASHES.matcher(style).find()) {
            throw error("an icon cannot have dashed lines; turn them into paths");
        }
        return style;
    }

    private void skip() throws XMLStreamException {
        for (int open = 1; open > 0; ) {
            in.next();
            open += in.isStartElement() ? 1 : in.isEndElement() ? -1 : 0;
        }
    }

    private Place place() {
        return new Place(file.toString(), Math.max(0, in.getLocation().getLineNumber()));
    }

    private InvalidInputException error(String message) {
        return new InvalidInputException("bad-file", place(), message);
    }
}
