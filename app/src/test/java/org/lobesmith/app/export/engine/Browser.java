package org.lobesmith.app.export.engine;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import org.lobesmith.app.io.InputFiles;

/** Opens a page in headless Chromium, from a server on the loopback address that collects what the page posts. */
final class Browser {
    private static final Map<String, String> TYPES = Map.of("html", "text/html", "js", "text/javascript");
    private static final String RESULT = "/result/";
    private static final int PATIENCE_MINUTES = 8;

    private final Path site;
    private final Map<String, byte[]> results = new ConcurrentHashMap<>();
    private final CompletableFuture<Map<String, byte[]>> finished = new CompletableFuture<>();

    private Browser(Path site) {
        this.site = site;
    }

    /** Returns the bodies posted to {@code /result/NAME}, by name, once "done" is among them. */
    static Map<String, byte[]> open(Path site, String page, Path profile) throws Exception {
        Browser browser = new Browser(site);
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", browser::answer);
        server.start();
        Path log = Files.createDirectories(profile).resolve("log.txt");
        Process chromium = new ProcessBuilder(command(
                        profile, "http://localhost:" + server.getAddress().getPort() + "/" + page))
                .redirectErrorStream(true)
                .redirectOutput(log.toFile())
                .start();
        try {
            CompletableFuture.anyOf(browser.finished, chromium.onExit()).get(PATIENCE_MINUTES, TimeUnit.MINUTES);
            if (!browser.finished.isDone()) {
                throw new AssertionError("Chromium ended early:\n" + Files.readString(log));
            }
            return browser.finished.get();
        } finally {
            List<ProcessHandle> helpers = chromium.descendants().toList();
            helpers.forEach(ProcessHandle::destroyForcibly);
            chromium.destroyForcibly().waitFor();
            server.stop(0);
        }
    }

    private static List<String> command(Path profile, String url) {
        List<String> command = new ArrayList<>(List.of(
                System.getProperty("chromium", "chromium"),
                "--headless",
                "--use-angle=swiftshader",
                "--enable-unsafe-swiftshader",
                "--disable-quic",
                "--no-first-run",
                "--disable-background-networking",
                "--disable-component-update",
                "--disable-sync",
                "--user-data-dir=" + profile.toAbsolutePath()));
        if (System.getProperty("user.name").equals("root")) {
            command.add("--no-sandbox"); // Chromium does not start as root with it
        }
        command.add(url);
        return command;
    }

    private void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            String path = exchange.getRequestURI().getPath();
            Path file = site.resolve(path.substring(1)).normalize();
            if (path.startsWith(RESULT)) {
                results.put(
                        path.substring(RESULT.length()),
                        exchange.getRequestBody().readAllBytes());
                exchange.sendResponseHeaders(204, -1);
                if (results.containsKey("done")) {
                    finished.complete(Map.copyOf(results));
                }
            } else if (file.startsWith(site) && Files.isRegularFile(file)) {
                String type = TYPES.getOrDefault(InputFiles.extension(file), "application/octet-stream");
                exchange.getResponseHeaders().set("Content-Type", type);
                exchange.sendResponseHeaders(200, Files.size(file));
                Files.copy(file, exchange.getResponseBody());
            } else {
                exchange.sendResponseHeaders(404, -1);
            }
        }
    }
}
