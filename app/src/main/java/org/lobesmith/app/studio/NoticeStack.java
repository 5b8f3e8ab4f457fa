package org.lobesmith.app.studio;

import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Priority;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.javafx.FontIcon;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.ui.control.IconButton;

/** Shows the notices as banners. */
final class NoticeStack {
    private final VBox banners = new VBox();

    NoticeStack(Status status) {
        banners.getStyleClass().add("notices");
        banners.setPickOnBounds(false);
        banners.setMaxHeight(Region.USE_PREF_SIZE);
        StackPane.setAlignment(banners, Pos.TOP_CENTER);
        status.notices().subscribe(() -> {
            // The focus would pass to the first search field, which would then take every one-key shortcut.
            if (banners.isFocusWithin()) {
                banners.getScene().getRoot().requestFocus();
            }
            banners.getChildren()
                    .setAll(status.notices().stream()
                            .map(notice -> banner(notice, status))
                            .toList());
        });
    }

    Node view() {
        return banners;
    }

    private static Node banner(Status.Notice notice, Status status) {
        Label text = new Label(notice.text());
        text.setWrapText(true);
        text.setMaxWidth(Double.MAX_VALUE);
        HBox.setHgrow(text, Priority.ALWAYS);
        HBox banner =
                new HBox(new FontIcon(notice.warning() ? "mdi2a-alert-outline" : "mdi2i-information-outline"), text);
        banner.getStyleClass().addAll("notice", notice.warning() ? "caution" : "hint");
        for (Status.Remedy remedy : notice.remedies()) {
            Button button = new Button(remedy.label());
            button.setMinWidth(Region.USE_PREF_SIZE);
            button.setOnAction(event -> remedy.action().run());
            banner.getChildren().add(button);
        }
        IconButton close = new IconButton("mdi2c-close", "Dismiss");
        close.setOnAction(event -> status.dismiss(notice.topic()));
        banner.getChildren().add(close);
        return banner;
    }
}
