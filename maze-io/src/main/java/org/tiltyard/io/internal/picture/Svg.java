package org.tiltyard.io.internal.picture;

import com.google.common.xml.XmlEscapers;
import com.google.errorprone.annotations.CanIgnoreReturnValue;
import java.math.BigDecimal;
import java.math.RoundingMode;
import org.tiltyard.io.internal.Printable;
import org.tiltyard.model.Cell;

/** Writes an SVG document. All text is escaped, and numbers are the same in every locale. */
final class Svg {
  private final StringBuilder text = new StringBuilder();

  /** Opens an element. The attributes are names and values in turn. */
  @CanIgnoreReturnValue
  Svg open(String tag, Object... attributes) {
    return begin(tag, attributes, ">");
  }

  @CanIgnoreReturnValue
  Svg empty(String tag, Object... attributes) {
    return begin(tag, attributes, "/>\n");
  }

  @CanIgnoreReturnValue
  Svg words(String words) {
    text.append(XmlEscapers.xmlContentEscaper().escape(Printable.line(words)));
    return this;
  }

  @CanIgnoreReturnValue
  Svg close(String tag) {
    text.append("</").append(tag).append(">\n");
    return this;
  }

  private Svg begin(String tag, Object[] attributes, String end) {
    text.append('<').append(tag);
    for (int at = 0; at < attributes.length; at += 2) {
      String value =
          attributes[at + 1] instanceof Double number
              ? number(number)
              : attributes[at + 1].toString();
      text.append(' ')
          .append(attributes[at])
          .append("=\"")
          .append(XmlEscapers.xmlAttributeEscaper().escape(value))
          .append('"');
    }
    text.append(end);
    return this;
  }

  static String point(Cell cell) {
    return cell.col() + " " + cell.row();
  }

  static String number(double value) {
    return number(value, 2);
  }

  static String number(double value, int decimals) {
    return BigDecimal.valueOf(value)
        .setScale(decimals, RoundingMode.HALF_EVEN)
        .stripTrailingZeros()
        .toPlainString();
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
