package org.lobesmith.app.studio.analysis;

import javafx.fxml.FXML;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.control.Label;
import org.lobesmith.app.studio.shell.Editor;
import org.lobesmith.app.studio.shell.LatestOnly;
import org.lobesmith.renderer.material.GgxFit;
import org.lobesmith.renderer.material.Painting;
import org.lobesmith.renderer.material.Reflectance;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.NumberField;
import org.lobesmith.ui.control.Numbers;
import org.lobesmith.ui.control.Tips;
import org.lobesmith.ui.plot.Drawing;
import org.lobesmith.ui.plot.Plot;

/** The polar plot, the reflected energy and the nearest GGX, all worked out off the JavaFX thread. */
public final class PlotsPanel {
    private record Question(Subject subject, float incidenceDegrees, float azimuthDegrees, boolean logarithmic) {}

    private record Answer(Drawing polar, Drawing energy, String nearest, String match) {}

    @FXML
    private Plot polar;

    @FXML
    private Plot energy;

    @FXML
    private Label nearest;

    @FXML
    private Label match;

    @FXML
    private NumberField incidence;

    @FXML
    private NumberField azimuth;

    @FXML
    private CheckBox logarithmic;

    private final Node root;
    private final LatestOnly<Question, Answer> answers = new LatestOnly<>(PlotsPanel::answer, this::show);

    public PlotsPanel(Editor editor) {
        root = Layouts.load("lobe-plots", this);
        Runnable askAgain = () -> Subject.of(editor).ifPresent(this::ask);
        incidence.onEdit(degrees -> askAgain.run());
        azimuth.onEdit(degrees -> askAgain.run());
        logarithmic.setOnAction(event -> askAgain.run());
        Tips.set(polar, "The radiance of a white metal under a light of 1, by the direction that it is seen from");
        Tips.set(energy, "The share of an even environment that a white metal reflects. Masking takes the rest.");
        Tips.set(nearest, "The plain GGX that looks most like this lobe: what to use where a painting cannot go");
        Tips.set(incidence, "The light's angle from the normal, in the polar plot");
        Tips.set(azimuth, "The slice of the lobe that both plots show: 0° runs across the canvas and 90° up it");
        Subject.observeWhileShown(editor, root, this::ask);
    }

    public Node node() {
        return root;
    }

    private void ask(Subject subject) {
        answers.request(new Question(
                subject, (float) incidence.getValue(), (float) azimuth.getValue(), logarithmic.isSelected()));
    }

    private static Answer answer(Question question) {
        Subject subject = question.subject();
        Painting painting = subject.lobe().painting();
        LobeCurves lobe = new LobeCurves(new Reflectance(painting, subject.roughness()), question.azimuthDegrees());
        LobeCurves ggx = new LobeCurves(new Reflectance(Painting.GGX, subject.roughness()), question.azimuthDegrees());
        float incidence = question.incidenceDegrees();
        GgxFit fit = GgxFit.of(painting);
        float roughness = fit.roughness(subject.roughness());
        boolean black = painting.normalisation() == 0;
        return new Answer(
                LobeDrawings.polar(
                        lobe.scattering(incidence), ggx.scattering(incidence), incidence, question.logarithmic()),
                LobeDrawings.energy(lobe.energy(), ggx.energy()),
                black
                        ? "None"
                        : "Roughness " + Numbers.format(roughness, 2) + ", ID "
                                + subject.table().nearestId(roughness),
                black ? "The lobe is black" : Math.round(100 * fit.overlap()) + "% alike in shape");
    }

    private void show(Answer answer) {
        polar.setDrawing(answer.polar());
        energy.setDrawing(answer.energy());
        nearest.setText(answer.nearest());
        match.setText(answer.match());
    }
}
