package org.tiltyard.judge.internal.grading;

import java.io.StringWriter;
import java.util.List;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;
import org.tiltyard.io.internal.print.Printable;
import org.tiltyard.judge.internal.GroupResult;
import org.tiltyard.judge.internal.Report;
import org.tiltyard.runner.internal.Verdict;

/** A gradebook as JUnit XML: a test suite for each submission, and a test case for each group. */
final class JUnitXml {
  private JUnitXml() {}

  static String of(List<Row> rows) {
    StringWriter text = new StringWriter();
    try {
      XMLStreamWriter xml = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
      xml.writeStartDocument("UTF-8", "1.0");
      xml.writeStartElement("testsuites");
      for (Row row : rows) {
        if (row.report().isPresent()) {
          writeSuite(xml, Printable.line(row.entry().id()), row.report().get());
        }
      }
      xml.writeEndDocument();
      xml.close();
    } catch (XMLStreamException e) {
      throw new IllegalStateException(e);
    }
    return text + "\n";
  }

  private static void writeSuite(XMLStreamWriter xml, String id, Report report)
      throws XMLStreamException {
    xml.writeCharacters("\n");
    xml.writeStartElement("testsuite");
    xml.writeAttribute("name", id);
    xml.writeAttribute("tests", String.valueOf(report.groups().size()));
    for (String element : List.of("failure", "error")) {
      xml.writeAttribute(
          element + "s",
          String.valueOf(
              report.groups().stream()
                  .filter(group -> elementOf(group.verdict()).equals(element))
                  .count()));
    }
    xml.writeAttribute(
        "skipped",
        String.valueOf(
            report.groups().stream().filter(group -> group.verdict() == Verdict.NA).count()));
    xml.writeAttribute("time", time(report.seconds()));
    for (GroupResult group : report.groups()) {
      xml.writeStartElement("testcase");
      xml.writeAttribute("classname", id);
      xml.writeAttribute("name", group.name());
      xml.writeAttribute("time", time(group.seconds()));
      if (group.verdict() != Verdict.AC) {
        xml.writeStartElement(elementOf(group.verdict()));
        xml.writeAttribute("type", group.verdict().name());
        xml.writeAttribute("message", group.verdict().spelledOut());
        xml.writeCharacters(
            Printable.text(
                group.cases() > 0 ? group.detail() : String.join("\n", report.explanation())));
        xml.writeEndElement();
      }
      xml.writeEndElement();
    }
    xml.writeEndElement();
  }

  private static String elementOf(Verdict verdict) {
    return switch (verdict) {
      case AC -> "";
      case NA -> "skipped";
      case WA, TLE, MLE -> "failure";
      case RTE, CE -> "error";
    };
  }

  private static String time(double seconds) {
    return String.format(Locale.ROOT, "%.3f", seconds);
  }
}
