//! A page brings every message that its scripts ask for.

use std::fs;

use super::client::Class;
use crate::support::program::{self, ROOT};
use crate::support::server::Server;

#[test]
fn every_message_that_a_script_names_is_on_its_page() {
    let class = Class::explaining(&["One."]);
    let explore = Server::start(program::command(ROOT, "explore")).unwrap();
    for (name, server) in [("review", class.review()), ("explore", explore)] {
        let files = fs::read_dir(format!("{ROOT}/src/web/{name}/assets")).unwrap();
        let scripts: String =
            files.map(|file| fs::read_to_string(file.unwrap().path()).unwrap()).collect();
        let is_id = |text: &&str| text.starts_with(&format!("{name}_")) || text.starts_with("not_");
        let ids: Vec<&str> = scripts.split('"').filter(is_id).collect();
        assert!(!ids.is_empty());
        let page = server.get("").body;
        for id in ids {
            assert!(page.contains(&format!("&quot;{id}&quot;:")), "{name} lacks {id}");
        }
    }
}
