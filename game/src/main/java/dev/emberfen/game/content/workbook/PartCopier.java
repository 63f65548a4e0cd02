package dev.emberfen.game.content.workbook;

import dev.emberfen.elements.core.text.Names;
import java.io.FilterInputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.Writer;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.regex.Pattern;
import javax.xml.stream.*;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.dhatim.fastexcel.reader.CellAddress;
import org.jspecify.annotations.Nullable;

/**
 * Copies the XML parts of one workbook, as plainly as fastexcel needs them. That library has no limits of its own, and
 * trips over some formulas, so the copy is counted, checked, and without the formulas' text.
 */
final class PartCopier {
    private static final Set<String> ROOTS =
            Set.of("Types", "Relationships", "workbook", "worksheet", "sst", "styleSheet");
    private static final Set<String> ATTRIBUTES =
            Set.of("PartName", "ContentType", "Id", "Target", "name", "r", "s", "t", "numFmtId", "formatCode");
    private static final String RELATIONSHIPS = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    private static final String SHARED_TEXTS =
            "application/vnd.openxmlformats-officedocument.spreadsheetml.sharedStrings+xml";
    private static final Pattern ADDRESS = Pattern.compile("[A-Z]{1,3}[1-9]\\d{0,6}");
    private static final int MAX_COLUMNS = 16_384;
    private static final int MAX_DEPTH = 64;
    private static final int MAX_NUMBER_LENGTH = 100;

    private final WorkbookBudget budget;
    private final XMLInputFactory factory = new com.fasterxml.aalto.stax.InputFactoryImpl();
    private final Set<String> names = new HashSet<>();
    private final Map<String, Integer> textsByPart = new HashMap<>();
    private String sharedTextsPart = "";
    private String partName = "";
    private int lastSharedText = -1;
    private boolean hasStyles;
    private int column;
    private int widest;
    private String cellType = "n";

    /** Counts what is read. A parser holds a whole tag in memory, so it may read only so far between two of them. */
    private final class Counted extends FilterInputStream {
        long total;
        long sinceTag;

        Counted(InputStream in) {
            super(in);
        }

        @Override
        public int read(byte[] into, int from, int most) throws IOException {
            int count = super.read(into, from, most);
            total += Math.max(0, count);
            sinceTag += Math.max(0, count);
            if (sinceTag > WorkbookBudget.MB) {
                throw budget.tooLarge("one piece of its XML is longer than 1 MB");
            }
            return count;
        }
    }

    PartCopier(WorkbookBudget budget) {
        this.budget = budget;
        factory.setProperty(XMLInputFactory.SUPPORT_DTD, false);
        factory.setProperty(XMLInputFactory.IS_SUPPORTING_EXTERNAL_ENTITIES, false);
    }

    boolean hasStyles() {
        return hasStyles;
    }

    /** Whether every cell's text was among the shared texts. */
    boolean isComplete() {
        return lastSharedText < textsByPart.getOrDefault(sharedTextsPart, 0);
    }

    /** Returns false, having written nothing, for a part that holds no cells or names, such as a chart. */
    boolean copy(String name, InputStream part, long declaredSize, Writer to) throws IOException, XMLStreamException {
        partName = Names.key("/" + name);
        Counted in = new Counted(part);
        XMLStreamReader xml = factory.createXMLStreamReader(in);
        // This refuses a DOCTYPE, and with it every entity.
        xml.nextTag();
        if (!ROOTS.contains(xml.getLocalName())) {
            budget.spend(WorkbookBudget.Cost.SHEET_BYTES, in.total);
            return false;
        }
        budget.spend(
                xml.getLocalName().equals("worksheet")
                        ? WorkbookBudget.Cost.SHEET_BYTES
                        : WorkbookBudget.Cost.OTHER_BYTES,
                declaredSize);
        hasStyles |= xml.getLocalName().equals("styleSheet");
        widest = 0;
        XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(to);
        for (int depth = start(xml, out); depth > 0; ) {
            switch (xml.next()) {
                case XMLStreamConstants.START_ELEMENT -> {
                    in.sinceTag = 0;
                    depth += start(xml, out);
                }
                case XMLStreamConstants.END_ELEMENT -> {
                    depth--;
                    out.writeEndElement();
                }
                case XMLStreamConstants.CHARACTERS, XMLStreamConstants.CDATA -> writeText(xml.getText(), out);
                case XMLStreamConstants.PROCESSING_INSTRUCTION -> countName(xml.getPITarget());
                default -> {}
            }
            if (depth > MAX_DEPTH || in.total > declaredSize) {
                throw new IOException("too deep, or longer than it says");
            }
        }
        out.flush();
        // To the end, so that the caller has the checksum of it all.
        in.transferTo(OutputStream.nullOutputStream());
        if (in.total != declaredSize) {
            throw new IOException("not as long as it says");
        }
        return true;
    }

    /** Returns 1 if the element is left open, and 0 if it has been copied whole. */
    private int start(XMLStreamReader xml, XMLStreamWriter out) throws XMLStreamException {
        countNames(xml);
        String name = xml.getLocalName();
        switch (name) {
            case "f" -> {
                xml.getElementText();
                // A cell of any other type was calculated. For a number, only the formula shows that a value is
                // missing.
                if (cellType.equals("n")) {
                    writeElement("f", "=", out);
                }
                return 0;
            }
            case "v" -> {
                writeElement("v", checkedValue(xml.getElementText()), out);
                return 0;
            }
            case "row" -> {
                column = 0;
                budget.spend(WorkbookBudget.Cost.SPAN, widest);
            }
            case "c" -> startCell(xml);
            case "si" -> textsByPart.merge(partName, 1, Integer::sum);
            case "Override" -> {
                if (SHARED_TEXTS.equals(xml.getAttributeValue(null, "ContentType"))) {
                    sharedTextsPart = Names.key("" + xml.getAttributeValue(null, "PartName"));
                }
            }
            default -> {}
        }
        out.writeStartElement(name);
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            String key = xml.getAttributeLocalName(i);
            if (name.equals("sheet") && key.equals("id")) {
                out.writeNamespace("r", RELATIONSHIPS);
                out.writeAttribute("r", RELATIONSHIPS, key, xml.getAttributeValue(i));
            } else if (ATTRIBUTES.contains(key)
                    && xml.getAttributeName(i).getPrefix().isEmpty()) {
                out.writeAttribute(key, xml.getAttributeValue(i));
            }
        }
        return 1;
    }

    private void startCell(XMLStreamReader xml) throws XMLStreamException {
        String address = xml.getAttributeValue(null, "r");
        if (address != null && !ADDRESS.matcher(address).matches()) {
            throw new XMLStreamException("no such cell");
        }
        column = address == null ? column + 1 : new CellAddress(address).getColumn() + 1;
        if (column > MAX_COLUMNS) {
            throw budget.tooLarge("a row has more than 16,384 cells");
        }
        widest = Math.max(widest, column);
        cellType = Objects.requireNonNullElse(xml.getAttributeValue(null, "t"), "n");
    }

    private String checkedValue(String value) throws XMLStreamException {
        if (!cellType.equals("str") && value.length() > MAX_NUMBER_LENGTH) {
            throw new XMLStreamException("no such number");
        }
        if (cellType.equals("s") && !value.isEmpty()) {
            lastSharedText = Math.max(lastSharedText, Integer.parseInt(value));
        }
        return value;
    }

    private void writeElement(String name, String text, XMLStreamWriter out) throws XMLStreamException {
        out.writeStartElement(name);
        writeText(text, out);
        out.writeEndElement();
    }

    private void writeText(String text, XMLStreamWriter out) throws XMLStreamException {
        budget.spend(WorkbookBudget.Cost.CHARACTERS, text.length());
        out.writeCharacters(text);
    }

    /** A parser keeps every name that it has met. */
    private void countNames(XMLStreamReader xml) {
        countName(xml.getLocalName());
        countName(xml.getPrefix());
        for (int i = 0; i < xml.getAttributeCount(); i++) {
            countName(xml.getAttributeLocalName(i));
            countName(xml.getAttributePrefix(i));
        }
        for (int i = 0; i < xml.getNamespaceCount(); i++) {
            countName(xml.getNamespacePrefix(i));
            countName(xml.getNamespaceURI(i));
        }
    }

    private void countName(@Nullable String name) {
        if (name != null && names.add(name)) {
            // Short names pair up with prefixes in many ways, so each costs more than its letters.
            budget.spend(WorkbookBudget.Cost.NAMES, name.length() + 64);
        }
    }
}
