package dev.emberfen.game.session.flow;

import static org.assertj.core.api.Assertions.assertThat;

import dev.emberfen.game.platform.Assets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.List;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.DisabledOnOs;
import org.junit.jupiter.api.condition.OS;
import org.junit.jupiter.api.io.TempDir;

class FileWatchTest {
    private final BlockingQueue<Set<Path>> reports = new LinkedBlockingQueue<>();

    @TempDir
    Path pack;

    private FileWatch watchPack() {
        return FileWatch.ofPack(pack, List.of(), new Assets(pack.resolve("assets")), reports::add);
    }

    private void expectReportOf(Path file) throws InterruptedException {
        assertThat(reports.poll(10, TimeUnit.SECONDS)).isEqualTo(Set.of(file));
    }

    @Test
    void aFileInANewFolderIsReportedWhenItIsMadeChangedAndDeleted() throws Exception {
        try (FileWatch unused = watchPack()) {
            Files.writeString(pack.resolve("notes.txt"), "not part of the pack");
            Path level = Files.createDirectory(pack.resolve("levels")).resolve("one.yaml");
            Files.createFile(level);
            expectReportOf(level);
            Files.move(Files.writeString(pack.resolve("saved.tmp"), "a"), level, StandardCopyOption.ATOMIC_MOVE);
            expectReportOf(level);
            Files.delete(level);
            expectReportOf(level);
        }
    }

    @Test
    @DisabledOnOs(value = OS.WINDOWS, disabledReason = "Java gives no file keys there")
    void aSwapForAFileOfTheSameSizeAndDateIsReported() throws Exception {
        Path table = Files.writeString(pack.resolve("buffs.csv"), "a");
        Path other = Files.writeString(pack.resolve("other.tmp"), "b");
        Files.setLastModifiedTime(other, Files.getLastModifiedTime(table));
        try (FileWatch unused = watchPack()) {
            Files.move(other, table, StandardCopyOption.ATOMIC_MOVE);
            expectReportOf(table);
        }
    }

    /** The file grows just before each of the first five polls, so the test does not depend on timing. */
    @Test
    void aFileIsNotReportedWhileItIsBeingWritten() throws Exception {
        Path table = pack.resolve("buffs.csv");
        AtomicInteger polls = new AtomicInteger();
        BlockingQueue<Integer> reportedAt = new LinkedBlockingQueue<>();
        try (FileWatch unused = new FileWatch(
                () -> List.of(polls.incrementAndGet() <= 5 ? grow(table, polls.get()) : table),
                changed -> reportedAt.add(polls.get()))) {
            assertThat(reportedAt.poll(10, TimeUnit.SECONDS)).isEqualTo(6);
        }
    }

    private static Path grow(Path file, int length) {
        try {
            return Files.writeString(file, "x".repeat(length));
        } catch (IOException e) {
            throw new AssertionError(e);
        }
    }
}
