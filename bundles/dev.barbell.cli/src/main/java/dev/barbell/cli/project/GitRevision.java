package dev.barbell.cli.project;

import dev.barbell.core.change.Revision;
import dev.barbell.core.project.SourceFiles;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import org.eclipse.jgit.errors.AmbiguousObjectException;
import org.eclipse.jgit.errors.IncorrectObjectTypeException;
import org.eclipse.jgit.errors.MissingObjectException;
import org.eclipse.jgit.errors.RevisionSyntaxException;
import org.eclipse.jgit.lib.FileMode;
import org.eclipse.jgit.lib.ObjectId;
import org.eclipse.jgit.lib.Repository;
import org.eclipse.jgit.storage.file.FileRepositoryBuilder;
import org.eclipse.jgit.treewalk.TreeWalk;

/** A commit's files, as Git stores them. */
public record GitRevision(Path root, File gitFolder, ObjectId tree) implements Revision {
    /** Nothing if the project is in no repository, or that lacks the revision, as a shallow clone may. */
    public static Optional<Revision> find(Path root, String name) throws IOException {
        FileRepositoryBuilder finder = new FileRepositoryBuilder().findGitDir(root.toFile());
        if (finder.getGitDir() == null) {
            return Optional.empty();
        }
        try (Repository repository = finder.build()) {
            return Optional.ofNullable(repository.resolve(name + "^{tree}"))
                    .map(tree -> new GitRevision(root, repository.getDirectory(), tree));
        } catch (MissingObjectException
                | IncorrectObjectTypeException
                | AmbiguousObjectException
                | RevisionSyntaxException e) {
            return Optional.empty();
        }
    }

    @Override
    public Map<String, byte[]> files(Predicate<String> wanted) throws IOException {
        Path top = root;
        while (top.getParent() != null && !Files.exists(top.resolve(".git"))) {
            top = top.getParent();
        }
        Map<String, byte[]> files = new HashMap<>();
        try (Repository repository =
                        new FileRepositoryBuilder().setGitDir(gitFolder).build();
                TreeWalk walk = new TreeWalk(repository)) {
            walk.addTree(tree);
            walk.setRecursive(true);
            while (walk.next()) {
                String path = SourceFiles.relative(root, top.resolve(walk.getPathString()));
                if ((walk.getRawMode(0) & FileMode.TYPE_MASK) == FileMode.TYPE_FILE && wanted.test(path)) {
                    files.put(path, repository.open(walk.getObjectId(0)).getBytes(Integer.MAX_VALUE));
                }
            }
        }
        return files;
    }
}
