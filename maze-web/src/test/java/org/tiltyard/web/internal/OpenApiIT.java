package org.tiltyard.web.internal;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.google.common.base.Ascii;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.tiltyard.io.PonyStatus;
import org.tiltyard.web.internal.pony.PonyPaths;

/** Some of the described routes ask a solver, which runs in a child process. */
class OpenApiIT {
  @Test
  void everyDescribedRouteAnswers() throws Exception {
    Http http = new Http(Http.shared());
    String id = http.state(http.create(Http.SPIKE)).id();
    JsonNode paths = http.json("/openapi.json").get("paths");

    assertThat(paths.fieldNames())
        .toIterable()
        .contains(PonyPaths.CREATE, PonyPaths.GAME, PonyPaths.PRINT)
        .contains(PonyStatus.WON.hiddenUrl(), PonyStatus.LOST.hiddenUrl());
    for (Map.Entry<String, JsonNode> path : paths.properties()) {
      for (String method : List.of("get", "post")) {
        if (path.getValue().has(method)) {
          String example =
              path.getValue()
                  .at("/" + method + "/requestBody/content/application~1json/example")
                  .toString();
          HttpResponse<String> reply =
              http.send(Ascii.toUpperCase(method), PonyPaths.withId(path.getKey(), id), example);
          assertThat(reply.statusCode()).as("%s %s", method, path.getKey()).isEqualTo(200);
          assertThat(
                  path.getValue().at("/" + method + "/responses/200/content").fieldNames().next())
              .isEqualTo(
                  reply.headers().firstValue("Content-Type").orElseThrow().replaceAll(";.*", ""));
        }
      }
    }
  }
}
