package org.lobesmith.app.studio.help;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import javafx.fxml.FXML;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.layout.GridPane;
import javafx.scene.layout.HBox;
import org.lobesmith.app.studio.shell.Commands;
import org.lobesmith.ui.Layouts;

/** Every shortcut and mouse habit on one page, made from the commands themselves so that it cannot go stale. */
final class ShortcutSheet {
    private static final int COLUMNS = 3;

    @FXML
    private HBox columns;

    private final Parent view;

    ShortcutSheet(List<Commands.Shortcut> shortcuts) {
        view = Layouts.load("shortcut-sheet", this);
        Map<String, List<Commands.Shortcut>> sections = shortcuts.stream()
                .collect(Collectors.groupingBy(Commands.Shortcut::section, LinkedHashMap::new, Collectors.toList()));
        int rowsPerColumn = (shortcuts.size() + sections.size()) / COLUMNS;
        GridPane column = addColumn();
        for (var section : sections.entrySet()) {
            if (column.getRowCount() + section.getValue().size() / 2 > rowsPerColumn
                    && columns.getChildren().size() < COLUMNS) {
                column = addColumn();
            }
            column.add(label(section.getKey(), "heading"), 0, column.getRowCount(), 2, 1);
            for (Commands.Shortcut shortcut : section.getValue()) {
                column.addRow(column.getRowCount(), label(shortcut.keys(), "keys"), label(shortcut.effect(), "effect"));
            }
        }
    }

    Parent view() {
        return view;
    }

    private GridPane addColumn() {
        GridPane column = new GridPane(12, 2);
        columns.getChildren().add(column);
        return column;
    }

    private static Label label(String text, String style) {
        Label label = new Label(text);
        label.getStyleClass().add(style);
        return label;
    }
}
