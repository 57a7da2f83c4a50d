use std::fs::{self, File};

use crate::{command, piped, verbal};

#[test]
fn it_prints_what_generate_sets() {
    let puzzles = verbal(&["generate", "--kind", "long-division", "--key", "BLACK HORSE", "--limit", "3"]).out;
    let ending = piped(puzzles, &["sheet", "--title", "Horses"]);
    assert_eq!((ending.status, ending.err.as_str()), (0, ""));
    assert!(ending.out.contains("<title>Horses</title>") && ending.out.trim_end().ends_with("</html>"));
    assert_eq!(ending.out.matches("BLACKHORSE").count(), 3);
}

#[test]
fn a_fault_is_reported_with_its_line_and_leaves_the_old_file() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("sheet.html");
    let arguments = ["sheet", "-o", path.to_str().unwrap()];
    fs::write(&path, "old").unwrap();
    for (fault, status, cause) in
        [("A + = B", 2, "error"), ("A + B = C", 1, "more than one"), ("A = BC", 1, "no solution")]
    {
        let ending = piped(format!("TO + GO = OUT\n\n{fault}\n"), &arguments);
        assert!(
            ending.status == status && ending.err.contains("<stdin>:3") && ending.err.contains(cause),
            "{ending:?}"
        );
        assert_eq!(fs::read_to_string(&path).unwrap(), "old");
    }
    assert_eq!(piped("TO + GO = OUT", &arguments).status, 0);
    assert_eq!(fs::read_to_string(&path).unwrap(), verbal(&["sheet", "TO + GO = OUT"]).out);
    assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
}

#[test]
fn it_does_not_replace_its_own_input() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "TO + GO = OUT").unwrap();
    let path = file.path().to_str().unwrap();
    assert_eq!(verbal(&["sheet", "--file", path, "-o", path]).status, 2);
    let redirected = command(&["sheet", "-o", path]).stdin(File::open(path).unwrap()).output().unwrap();
    assert_eq!(redirected.status.code(), Some(2));
    assert_eq!(fs::read_to_string(path).unwrap(), "TO + GO = OUT");
}

#[test]
fn a_read_only_file_is_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let mut permissions = file.as_file().metadata().unwrap().permissions();
    permissions.set_readonly(true);
    file.as_file().set_permissions(permissions).unwrap();
    let path = file.path().to_str().unwrap();
    for writer in [["sheet", "-o"], ["evolve", "--plot"]] {
        let ending = verbal(&[writer[0], "TO + GO = OUT", writer[1], path]);
        assert!(ending.status == 2 && ending.err.contains("read-only"), "{ending:?}");
        assert_eq!(fs::read_to_string(path).unwrap(), "");
    }
}

#[test]
fn a_name_that_promises_another_format_is_refused() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("week.PDF");
    for writer in [["sheet", "-o"], ["evolve", "--plot"]] {
        let ending = verbal(&[writer[0], "TO + GO = OUT", writer[1], path.to_str().unwrap()]);
        assert!(ending.status == 2 && ending.err.contains("Save as PDF") && !path.exists(), "{ending:?}");
    }
}

#[test]
#[cfg(unix)]
fn a_stream_that_the_shell_appends_to_keeps_its_earlier_content() {
    let sheet = verbal(&["sheet", "TO + GO = OUT"]).out;
    for name in ["/dev/stdout", "/dev/fd/1", "/dev/stderr"] {
        let log = tempfile::NamedTempFile::new().unwrap();
        fs::write(&log, "earlier\n").unwrap();
        let appending = || File::options().append(true).open(&log).unwrap();
        let mut program = command(&["sheet", "TO + GO = OUT", "-o", name]);
        assert!(program.stdout(appending()).stderr(appending()).status().unwrap().success());
        assert_eq!(fs::read_to_string(&log).unwrap(), format!("earlier\n{sheet}"), "{name}");
    }
}

#[test]
#[cfg(unix)]
fn what_the_shell_writes_next_follows_the_sheet() {
    use std::io::Write;

    let mut log = tempfile::NamedTempFile::new().unwrap();
    let mut program = command(&["sheet", "TO + GO = OUT", "-o", "/dev/stdout"]);
    assert!(program.stdout(log.as_file().try_clone().unwrap()).status().unwrap().success());
    log.write_all(b"done").unwrap();
    assert_eq!(fs::read_to_string(&log).unwrap(), verbal(&["sheet", "TO + GO = OUT"]).out + "done");
}

#[test]
fn the_answers_can_go_to_a_file_of_their_own() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("key.html");
    let ending = verbal(&["sheet", "TO + GO = OUT", "--instructions", "Voilà", "--answers", path.to_str().unwrap()]);
    assert!(ending.out.contains("Voilà") && !ending.out.contains("Answer key"), "{ending:?}");
    assert!(fs::read_to_string(path).unwrap().contains("T=2"));
}

#[test]
fn the_answers_replace_neither_the_puzzles_nor_the_input() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("in.txt"), "TO + GO = OUT").unwrap();
    for places in [&["-o", "a.html", "--answers", "./a.html"][..], &["--answers", "-"], &["--answers", "in.txt"]] {
        let ending = command(&["sheet", "--file", "in.txt"]).args(places).current_dir(&folder).output().unwrap();
        assert_eq!(ending.status.code(), Some(2), "{places:?}");
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}

#[test]
fn the_old_answers_stay_if_the_puzzles_have_nowhere_to_go() {
    let folder = tempfile::tempdir().unwrap();
    let key = folder.path().join("key.html");
    fs::write(&key, "old").unwrap();
    for (place, cause) in [(folder.path().join("week3/a.html"), "no such folder"), (folder.path().into(), "a folder")] {
        let ending =
            verbal(&["sheet", "TO + GO = OUT", "-o", place.to_str().unwrap(), "--answers", key.to_str().unwrap()]);
        assert!(ending.status == 2 && ending.err.contains(cause), "{ending:?}");
        assert_eq!(fs::read_to_string(&key).unwrap(), "old");
    }
}

#[test]
#[cfg(target_os = "linux")]
fn a_sheet_and_its_key_are_replaced_together_or_not_at_all() {
    let folder = tempfile::tempdir().unwrap();
    let old = folder.path().join("old.html");
    fs::write(&old, "old").unwrap();
    for failing in ["/dev/full", "week3/"] {
        for [puzzles, answers] in [[failing, "old.html"], ["old.html", failing]] {
            let mut program = command(&["sheet", "TO + GO = OUT", "-o", puzzles, "--answers", answers]);
            assert_eq!(program.current_dir(&folder).output().unwrap().status.code(), Some(2));
            assert_eq!(fs::read_to_string(&old).unwrap(), "old", "{puzzles} {answers}");
        }
    }
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 1);
}
