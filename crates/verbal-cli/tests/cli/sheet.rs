use std::fs;

use crate::{piped, verbal};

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
    assert_eq!(fs::read_to_string(path).unwrap(), "TO + GO = OUT");
}
