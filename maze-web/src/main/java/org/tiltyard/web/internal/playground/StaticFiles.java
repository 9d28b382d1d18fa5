package org.tiltyard.web.internal.playground;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.base.CaseFormat;
import com.google.common.collect.Iterables;
import com.google.common.io.Resources;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.List;
import java.util.regex.Pattern;
import org.eclipse.jetty.http.MimeTypes;
import org.jspecify.annotations.Nullable;
import org.tiltyard.api.ProblemKind;

/**
 * Serves the playground's files, and puts each page into the common frame. No user's text goes into
 * a page here.
 */
final class StaticFiles {
  private static final Pattern FILE =
      Pattern.compile("[a-z]+/[a-z0-9-]+\\.(?:js|css|svg|json|txt)");

  private final SameOriginGuard guard;

  /** The problems that have a page of their own. The others appear on one of those. */
  private final List<String> problems =
      ProblemKind.all().stream()
          .map(ProblemKind::name)
          .filter(name -> locate(name + "/page.html") != null)
          .toList();

  StaticFiles(SameOriginGuard guard) {
    this.guard = guard;
  }

  void addTo(RoutesConfig routes) {
    String introductions =
        problems.stream().map(name -> text(name + "/intro.html")).collect(joining());
    addPage(routes, "", text("home/page.html").replace("<!-- problems -->", introductions));
    for (String name : Iterables.concat(problems, List.of("gallery"))) {
      addPage(routes, name, text(name + "/page.html"));
    }
    routes.get("/files/<name>", this::serveFile);
  }

  private void addPage(RoutesConfig routes, String name, String content) {
    String links =
        problems.stream()
            .map(
                each ->
                    "<a href=\"/%s\"%s>%s</a>"
                        .formatted(
                            each,
                            each.equals(name) ? " aria-current=\"page\"" : "",
                            capitalised(each)))
            .collect(joining());
    byte[] page =
        text("frame.html")
            .replace("<!-- title -->", name.isEmpty() ? "" : capitalised(name) + " - ")
            .replace("<!-- links -->", links)
            .replace("<!-- content -->", content)
            .getBytes(UTF_8);
    routes.get(
        "/" + name,
        request -> {
          guard.checkPage(request);
          request.contentType("text/html; charset=utf-8").result(page);
        });
  }

  private void serveFile(Context request) throws IOException {
    guard.checkPage(request);
    String name = request.pathParam("name");
    URL file = FILE.matcher(name).matches() ? locate(name) : null;
    if (file == null) {
      throw new FormError(404, "there is no such file");
    }
    String type = MimeTypes.DEFAULTS.getMimeByExtension(name) + "; charset=utf-8";
    request.contentType(type).result(Resources.toByteArray(file));
  }

  private static String capitalised(String name) {
    return CaseFormat.LOWER_HYPHEN.to(CaseFormat.UPPER_CAMEL, name);
  }

  private static @Nullable URL locate(String name) {
    return StaticFiles.class.getResource("/playground/" + name);
  }

  private static String text(String name) {
    try {
      return Resources.toString(requireNonNull(locate(name), name), UTF_8);
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
