package org.tiltyard.web.internal.pony.client;

import static com.google.common.base.Preconditions.checkArgument;
import static java.nio.charset.StandardCharsets.UTF_8;

import com.google.common.base.Ascii;
import com.google.common.base.CharMatcher;
import com.google.common.base.Throwables;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.ConnectException;
import java.net.URI;
import java.net.URISyntaxException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Supplier;
import org.tiltyard.io.internal.print.Figures;

/** Calls one server. No call follows a redirect, outlasts the time-out or reads without bound. */
public final class RemoteServer {
  private static final int MAX_REPLY_BYTES = 8 << 20;

  /** No answer came in time. The server may still act on the request. */
  static final class Unanswered extends IOException {
    private static final long serialVersionUID = 1L;

    Unanswered(String message) {
      super(message);
    }
  }

  /** A whole reply. */
  @SuppressWarnings("ArrayRecordComponent") // Replies are never compared.
  public record Reply(int status, String contentType, byte[] bytes) {
    /** Returns the status and the beginning of the body, for a message. */
    String summary() {
      String body = CharMatcher.whitespace().trimAndCollapseFrom(new String(bytes(), UTF_8), ' ');
      return "status " + status() + (body.isEmpty() ? "" : ", " + Ascii.truncate(body, 200, "..."));
    }
  }

  private final String base;
  private final Duration timeout;
  private final Supplier<CompletableFuture<?>> timers;
  private final HttpClient client;

  /**
   * Takes a scheme, a host and optionally a port. It does not connect yet.
   *
   * @throws IllegalArgumentException if the URL is anything else
   */
  public RemoteServer(String url, Duration timeout) {
    this(
        url,
        timeout,
        () ->
            new CompletableFuture<Boolean>()
                .completeOnTimeout(true, timeout.toMillis(), TimeUnit.MILLISECONDS));
  }

  /** Takes a timer for each call, which completes when that call's time is up. */
  public RemoteServer(String url, Duration timeout, Supplier<CompletableFuture<?>> timers) {
    this.timers = timers;
    base = baseOf(url.strip());
    this.timeout = timeout;
    client =
        HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .followRedirects(HttpClient.Redirect.NEVER)
            .build();
  }

  private static String baseOf(String url) {
    // People paste the URL that their client posts to.
    String base = url.replaceFirst("(/pony-challenge(/maze)?)?/*$", "");
    String refusal =
        "\""
            + url
            + "\" is not a base URL; give a scheme, a host and a port, as in http://127.0.0.1:8080";
    try {
      URI uri = new URI(base);
      checkArgument(
          base.matches("(?i)https?://[^/?#@]+") && uri.getHost() != null && uri.getPort() <= 0xFFFF,
          "%s",
          refusal);
    } catch (URISyntaxException e) {
      throw new IllegalArgumentException(refusal, e);
    }
    return base;
  }

  /** Posts the JSON body if there is one, and otherwise gets. */
  public Reply send(String path, Optional<byte[]> json) throws IOException {
    HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base + path));
    json.ifPresent(
        content ->
            request
                .header("Content-Type", "application/json")
                .POST(HttpRequest.BodyPublishers.ofByteArray(content)));
    // The request's own time-out ends with the headers, and a body can stall too.
    CompletableFuture<?> timer = timers.get();
    ByteArrayOutputStream body = new ByteArrayOutputStream();
    CompletableFuture<Void> overflow = new CompletableFuture<>();
    Consumer<byte[]> gather =
        chunk -> {
          if (body.size() <= MAX_REPLY_BYTES) {
            body.writeBytes(chunk);
          }
          if (body.size() > MAX_REPLY_BYTES) {
            overflow.completeExceptionally(
                new IOException("it is over the limit of " + MAX_REPLY_BYTES + " bytes"));
          }
        };
    CompletableFuture<HttpResponse<Void>> call =
        client.sendAsync(
            request.build(),
            HttpResponse.BodyHandlers.ofByteArrayConsumer(chunk -> chunk.ifPresent(gather)));
    try {
      CompletableFuture.anyOf(overflow, call, timer).get();
      if (overflow.isDone()) {
        // The call may have ended at the same moment, with a body that was cut short.
        overflow.get();
      }
      if (!call.isDone()) {
        throw new Unanswered(
            base + " did not answer within " + Figures.duration(timeout.toMillis() / 1e3));
      }
      HttpResponse<Void> response = call.get();
      String type = response.headers().firstValue("Content-Type").orElse("");
      if (response.statusCode() / 100 == 3) {
        throw new IOException(
            base + " answered with a redirect, which is not followed; give its final address");
      }
      return new Reply(response.statusCode(), type, body.toByteArray());
    } catch (ExecutionException e) {
      throw new IOException(
          e.getCause() instanceof ConnectException
              ? "cannot connect to " + base + "; check the address, and that the server runs"
              : base + " broke off its reply (" + Throwables.getRootCause(e).getMessage() + ")",
          e);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new IOException("interrupted while waiting for " + base, e);
    } finally {
      call.cancel(true);
      timer.cancel(false);
    }
  }

  @Override
  public String toString() {
    return base;
  }
}
