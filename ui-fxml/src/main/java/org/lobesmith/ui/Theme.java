package org.lobesmith.ui;

import atlantafx.base.theme.PrimerDark;
import java.net.URL;
import java.util.List;
import java.util.Objects;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.image.Image;
import javafx.scene.text.Font;

/** Neutral greys and one accent over AtlantaFX, in a bundled font so that a layout fits alike on every system. */
public final class Theme {
    private static final double FONT_SIZE = 12;
    private static boolean installed;

    private Theme() {}

    /** Styles a window. Its popups follow it; a dialog is a window of its own. */
    public static void apply(Scene scene) {
        if (!installed) {
            installed = true;
            for (String weight : List.of("Regular", "Bold")) {
                Font.loadFont(url("/com/formdev/flatlaf/fonts/inter/Inter-" + weight + ".otf"), FONT_SIZE);
            }
            Application.setUserAgentStylesheet(new PrimerDark().getUserAgentStylesheet());
        }
        scene.getStylesheets().addAll(url("theme.css"), url("controls.css"));
    }

    public static Image icon() {
        return new Image(url("icon.png"));
    }

    private static String url(String resource) {
        URL found = Objects.requireNonNull(Theme.class.getResource(resource), resource);
        return found.toExternalForm();
    }
}
