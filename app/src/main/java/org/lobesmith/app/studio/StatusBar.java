package org.lobesmith.app.studio;

import java.util.List;
import javafx.concurrent.Task;
import javafx.fxml.FXML;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import org.lobesmith.app.studio.shell.Jobs;
import org.lobesmith.app.studio.shell.Status;
import org.lobesmith.ui.Layouts;
import org.lobesmith.ui.control.IconButton;

/** The last message, and the newest running job with its progress. */
final class StatusBar {
    @FXML
    private HBox bar;

    @FXML
    private Label message;

    @FXML
    private HBox job;

    @FXML
    private Label jobTitle;

    @FXML
    private ProgressBar jobProgress;

    @FXML
    private IconButton cancelJob;

    StatusBar(Status status, Jobs jobs) {
        Layouts.load("status-bar", this);
        message.textProperty().bind(status.messageProperty());
        job.managedProperty().bind(job.visibleProperty());
        jobs.running().subscribe(() -> show(jobs));
        show(jobs);
    }

    HBox view() {
        return bar;
    }

    private void show(Jobs jobs) {
        List<Task<?>> running = jobs.running();
        job.setVisible(!running.isEmpty());
        if (running.isEmpty()) {
            // An indeterminate bar would go on animating unseen, and a binding would keep the job's result alive.
            jobTitle.textProperty().unbind();
            jobProgress.progressProperty().unbind();
            jobProgress.setProgress(0);
            cancelJob.setOnAction(null);
        } else {
            Task<?> newest = running.get(running.size() - 1);
            jobTitle.textProperty().bind(newest.titleProperty());
            jobProgress.progressProperty().bind(newest.progressProperty());
            cancelJob.setVisible(jobs.canCancel(newest));
            cancelJob.setOnAction(event -> newest.cancel(false));
        }
    }
}
