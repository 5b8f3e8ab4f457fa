package org.lobesmith.app.export;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import org.lobesmith.app.io.FileException;

/**
 * What an export would do to a folder. Files that are already right are left alone, so engines do not import them again.
 *
 * @param files the whole export
 * @param changed those of its files that the folder lacks, or holds in another version
 * @param stale the files of an earlier export that this one does not have
 * @param edited those of the changed files that someone has edited since they were exported
 */
public record ExportPlan(
        Path folder, SortedMap<String, byte[]> files, List<String> changed, List<String> stale, List<String> edited) {

    /** Throws a {@link FileException} if a file that no export wrote is in the way. */
    static ExportPlan of(Path folder, Map<String, byte[]> export) {
        SortedMap<String, byte[]> files = new TreeMap<>(export);
        List<String> changed = new ArrayList<>();
        List<String> stale = new ArrayList<>();
        List<String> edited = new ArrayList<>();
        try {
            if (Files.exists(folder) && !Files.isDirectory(folder)) {
                throw new FileException(folder, "not a folder");
            }
            Ledger ledger = Ledger.read(folder);
            for (Map.Entry<String, byte[]> entry : files.entrySet()) {
                String path = entry.getKey();
                Path file = folder.resolve(path);
                if (!Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
                    changed.add(path);
                } else if (!holds(file, entry.getValue())) {
                    if (!ledger.paths().contains(path) || !Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)) {
                        throw new FileException(
                                file, "Lobesmith did not write this. Move it away, or export to another folder");
                    } else if (!Files.isWritable(file)) {
                        throw new FileException(file, "not written: the file is read-only");
                    } else if (!ledger.vouchesFor(path, Files.readAllBytes(file))) {
                        edited.add(path);
                    }
                    changed.add(path);
                }
            }
            for (String path : ledger.paths()) {
                Path file = folder.resolve(path);
                // An edited leftover is someone's work now.
                if (!files.containsKey(path)
                        && Files.isRegularFile(file, LinkOption.NOFOLLOW_LINKS)
                        && ledger.vouchesFor(path, Files.readAllBytes(file))) {
                    stale.add(path);
                }
            }
        } catch (IOException failure) {
            throw FileException.writing(folder, failure);
        }
        return new ExportPlan(folder, files, changed, stale, edited);
    }

    /** Carries the plan out, edited files included, whole or not at all. */
    public void write() {
        new FolderUpdate(this, () -> {}).run();
    }

    /** Such as "14 files, 11 unchanged". */
    public String summary() {
        int unchanged = files.size() - changed.size();
        return files.size()
                + (files.size() == 1 ? " file" : " files")
                + (unchanged == 0 ? "" : ", " + unchanged + " unchanged")
                + (stale.isEmpty() ? "" : ", " + stale.size() + " from an earlier export removed");
    }

    private static boolean holds(Path file, byte[] content) throws IOException {
        return Files.isRegularFile(file)
                && Files.size(file) == content.length
                && Arrays.equals(Files.readAllBytes(file), content);
    }
}
