package org.lobesmith.ui;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.URL;
import java.util.Objects;
import javafx.fxml.FXMLLoader;
import javafx.scene.Parent;

/** Loads the FXML files that lie beside this class. */
public final class Layouts {
    private Layouts() {}

    /** Loads {@code NAME.fxml} into the controller's {@code @FXML} fields, styled by {@code NAME.css} if there is one. */
    public static Parent load(String name, Object controller) {
        FXMLLoader loader = new FXMLLoader(Objects.requireNonNull(Layouts.class.getResource(name + ".fxml"), name));
        loader.setController(controller);
        try {
            Parent root = loader.load();
            URL style = Layouts.class.getResource(name + ".css");
            if (style != null) {
                root.getStylesheets().add(style.toExternalForm());
            }
            return root;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
