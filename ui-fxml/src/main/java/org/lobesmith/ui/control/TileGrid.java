package org.lobesmith.ui.control;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.WeakHashMap;
import java.util.function.Consumer;
import java.util.function.Supplier;
import javafx.scene.control.Label;
import javafx.scene.control.skin.VirtualFlow;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseButton;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.Priority;
import javafx.scene.layout.StackPane;
import javafx.scene.layout.VBox;
import org.controlsfx.control.GridView;
import org.jspecify.annotations.Nullable;

/** Tiles in a grid or a list, chosen as in a file manager: click, Ctrl+click, Shift+click, the arrow keys, Ctrl+A. */
public final class TileGrid<K> extends StackPane {
    private static final double MIN_SQUARE_WIDTH = 61;

    /** What {@link GridView} keeps free for its scroll bar. */
    private static final double SCROLL_BAR_WIDTH = 18;

    /** How the tiles lie, with the sizes that suit. */
    public enum Layout {
        GRID(48, 68),
        LIST(30, 34);

        private final double pictureSize;
        private final double tileHeight;

        Layout(double pictureSize, double tileHeight) {
            this.pictureSize = pictureSize;
            this.tileHeight = tileHeight;
        }

        public double pictureSize() {
            return pictureSize;
        }
    }

    private final GridView<K> view = new GridView<>();
    private final Label placeholder = new Label();
    private final Set<Tile<K>> tiles = Collections.newSetFromMap(new WeakHashMap<>());
    private Layout layout = Layout.GRID;
    private List<K> chosen = List.of();
    private @Nullable K anchor;
    private @Nullable K cursor;
    private Consumer<List<K>> onChoose = items -> {};
    private Consumer<K> onOpen = item -> {};

    public TileGrid() {
        getStyleClass().add("tile-grid");
        placeholder.getStyleClass().addAll("placeholder", "muted");
        placeholder.setMouseTransparent(true);
        view.setHorizontalCellSpacing(0);
        view.setVerticalCellSpacing(0);
        view.setFocusTraversable(false);
        view.widthProperty().subscribe(this::fitTiles);
        getChildren().addAll(view, placeholder);
        setMinSize(0, 0);
        setFocusTraversable(true);
        VBox.setVgrow(this, Priority.ALWAYS);
        addEventFilter(KeyEvent.KEY_PRESSED, this::key);
        addEventFilter(MouseEvent.MOUSE_PRESSED, event -> requestFocus());
        EdgeScroller.install(this, pixels -> flow().ifPresent(flow -> flow.scrollPixels(pixels)));
    }

    public void setTiles(Layout layout, Supplier<Tile<K>> factory) {
        this.layout = layout;
        view.setCellHeight(layout.tileHeight);
        view.setCellFactory(grid -> adopt(factory.get()));
        fitTiles();
        reveal();
    }

    /** Shown while there are no items. */
    public void setPlaceholder(String text) {
        placeholder.setText(text);
    }

    public List<K> items() {
        return List.copyOf(view.getItems());
    }

    /** The chosen items; the one that leads comes first. */
    public List<K> chosen() {
        return chosen;
    }

    /** Sets the items and the choice without telling the listener, and has each tile present its item afresh. */
    public void show(List<K> items, List<K> nowChosen) {
        if (!view.getItems().equals(items)) {
            view.getItems().setAll(items);
        }
        placeholder.setVisible(items.isEmpty());
        boolean leadMoved = !nowChosen.isEmpty() && !chosen.contains(nowChosen.get(0));
        chosen = List.copyOf(nowChosen);
        if (leadMoved) {
            anchor = chosen.get(0);
            reveal(anchor);
        }
        tiles.forEach(this::refresh);
    }

    /** Scrolls to the leading item or, if it is not among the items, to the top. */
    public void reveal() {
        chosen.stream()
                .filter(view.getItems()::contains)
                .findFirst()
                .ifPresentOrElse(this::reveal, () -> flow().ifPresent(flow -> flow.setPosition(0)));
    }

    public void onChoose(Consumer<List<K>> listener) {
        onChoose = listener;
    }

    /** Hears a double click or Enter. */
    public void onOpen(Consumer<K> listener) {
        onOpen = listener;
    }

    private Tile<K> adopt(Tile<K> tile) {
        tiles.add(tile);
        tile.itemProperty().subscribe(item -> refresh(tile));
        tile.addEventHandler(MouseEvent.MOUSE_PRESSED, event -> press(tile.getItem(), event));
        tile.addEventHandler(MouseEvent.MOUSE_CLICKED, event -> click(tile.getItem(), event));
        return tile;
    }

    private void refresh(Tile<K> tile) {
        tile.refresh(tile.getItem() != null && chosen.contains(tile.getItem()));
    }

    /** A plain press on a chosen tile keeps the others, since it may start a drag or a menu for them all. */
    private void press(K item, MouseEvent event) {
        boolean primary = event.getButton() == MouseButton.PRIMARY;
        if (primary && event.isShortcutDown()) {
            List<K> toggled = new ArrayList<>(chosen);
            if (!toggled.remove(item)) {
                toggled.add(item);
            }
            anchor = item;
            cursor = item;
            choose(toggled);
        } else if ((primary && event.isShiftDown()) || !chosen.contains(item)) {
            goTo(item, primary && event.isShiftDown());
        }
    }

    private void click(K item, MouseEvent event) {
        if (event.getButton() == MouseButton.PRIMARY
                && event.isStillSincePress()
                && !event.isShortcutDown()
                && !event.isShiftDown()) {
            goTo(item, false);
            if (event.getClickCount() == 2) {
                onOpen.accept(item);
            }
        }
    }

    private void key(KeyEvent event) {
        List<K> items = view.getItems();
        if (items.isEmpty()) {
            return;
        }
        int at = items.indexOf(cursor);
        int page = columns() * Math.max(1, (int) (getHeight() / layout.tileHeight));
        switch (event.getCode()) {
            case LEFT -> stepTo(at - 1, event);
            case RIGHT -> stepTo(at + 1, event);
            case UP -> stepTo(at < columns() ? at : at - columns(), event);
            case DOWN -> stepTo(at < 0 ? 0 : at + columns(), event);
            case PAGE_UP -> stepTo(at - page, event);
            case PAGE_DOWN -> stepTo(at + page, event);
            case HOME -> stepTo(0, event);
            case END -> stepTo(items.size(), event);
            case ENTER -> chosen.stream().findFirst().ifPresent(onOpen);
            case A -> {
                if (!event.isShortcutDown()) {
                    return;
                }
                choose(items);
            }
            default -> {
                return;
            }
        }
        event.consume();
    }

    private void stepTo(int index, KeyEvent event) {
        K item = view.getItems().get(Math.max(0, Math.min(view.getItems().size() - 1, index)));
        goTo(item, event.isShiftDown());
        reveal(item);
    }

    private void goTo(K item, boolean extending) {
        List<K> items = view.getItems();
        if (!extending || !items.contains(anchor)) {
            anchor = item;
        }
        cursor = item;
        int from = items.indexOf(anchor);
        int to = items.indexOf(item);
        List<K> run = new ArrayList<>(items.subList(Math.min(from, to), Math.max(from, to) + 1));
        if (to < from) {
            Collections.reverse(run);
        }
        choose(run);
    }

    private void choose(List<K> items) {
        chosen = List.copyOf(items);
        tiles.forEach(this::refresh);
        onChoose.accept(chosen);
    }

    private void reveal(K item) {
        cursor = item;
        int index = view.getItems().indexOf(item);
        if (index >= 0) {
            view.layout();
            flow().ifPresent(flow -> {
                // To a row just out of view, the flow moves by one row's height, which may leave it cut off.
                flow.scrollTo(index / columns());
                flow.layout();
                flow.scrollTo(index / columns());
            });
        }
    }

    private Optional<VirtualFlow<?>> flow() {
        return view.lookup(".virtual-flow") instanceof VirtualFlow<?> flow ? Optional.of(flow) : Optional.empty();
    }

    private int columns() {
        return layout == Layout.LIST ? 1 : Math.max(1, (int) ((view.getWidth() - SCROLL_BAR_WIDTH) / MIN_SQUARE_WIDTH));
    }

    private void fitTiles() {
        view.setCellWidth(Math.max(MIN_SQUARE_WIDTH, Math.floor((view.getWidth() - SCROLL_BAR_WIDTH) / columns())));
    }
}
