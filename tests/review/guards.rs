//! Who is let in.

use serde_json::json;

use super::client::{Class, EXPLANATION};

#[test]
fn every_route_needs_the_token_of_this_run() {
    let class = Class::explaining(&["It predicts."]);
    let (review, other) = (class.review(), class.review());
    assert!(review.host.starts_with("127.0.0.1:"));
    let decision = review.view(0, EXPLANATION, false).decision(Some("1"), "").to_string();
    let longer = format!("{}0/", review.base.trim_end_matches('/'));
    for base in ["/", &other.base, &longer, &format!("{}/", &review.base[..20])] {
        for path in ["", "submissions", "submission?number=0", "page.js", "page.css"] {
            let reply = review.exchange(&format!("GET {base}{path}"), &review.own_host(), "");
            assert_eq!(reply.status, 403, "{base}{path}");
            assert_eq!(review.get(path).status, 200);
        }
        let reply = review.exchange(&format!("POST {base}decide"), &review.own_host(), &decision);
        assert_eq!(reply.status, 403);
    }
    assert_eq!(class.marks(), "");
}

#[test]
fn a_foreign_host_or_origin_is_refused() {
    let class = Class::explaining(&["It predicts."]);
    let review = class.review();
    let decision = review.view(0, EXPLANATION, false).decision(Some("1"), "").to_string();
    let post =
        |headers: &str| review.exchange(&format!("POST {}decide", review.base), headers, &decision);
    let (own, port) = (review.own_host(), review.host.split_once(':').unwrap().1);
    for headers in [
        String::new(),
        format!("Host: other.example:{port}\r\n"),
        format!("Host: localhost.other.example:{port}\r\n"),
        "Host: localhost\r\n".into(),
        format!("{own}Origin: http://other.example\r\n"),
        format!("{own}Origin: http://localhost:1\r\n"),
        format!("{own}Origin: null\r\n"),
    ] {
        assert_eq!(post(&headers).status, 403, "{headers}");
    }
    assert_eq!(class.marks(), "");
    post(&format!("Host: localhost:{port}\r\nOrigin: http://localhost:{port}\r\n")).saved();
}

#[test]
fn pages_are_not_stored_and_load_nothing_from_elsewhere() {
    let class = Class::explaining(&["It predicts."]);
    let head = class.review().get("").head;
    for header in [
        "content-security-policy: default-src 'none'; script-src 'self';",
        "cache-control: no-store",
        "referrer-policy: no-referrer",
    ] {
        assert!(head.contains(header), "{head}");
    }
}

#[test]
fn malformed_requests_are_refused_and_the_review_goes_on() {
    let class = Class::explaining(&["It predicts."]);
    let review = class.review();
    let view = review.view(0, EXPLANATION, false);
    assert_eq!(review.get("answer?submission=0&task=0&key=1").status, 404);
    assert_eq!(review.get("submission?number=1").status, 404);
    assert_eq!(review.post("undo", &json!({ "number": 0 })).status, 404);
    assert_eq!(review.post("decide", &json!({ "points": "1" })).status, 422);
    let mut nobody = view.decision(Some("1"), "");
    nobody["place"]["submission"] = 1.into();
    assert_eq!(review.post("decide", &nobody).status, 404);
    assert_eq!(review.post("decide", &view.decision(Some("1"), &"x".repeat(2 << 20))).status, 413);
    assert_eq!(class.marks(), "");
    review.decide(&view, "1").saved();
}

#[test]
fn a_port_in_use_is_reported() {
    let class = Class::explaining(&["It predicts."]);
    let review = class.review();
    let said = class.refusal(&["--port", review.host.split_once(':').unwrap().1]);
    assert!(said.contains("another program is using it"), "{said}");
}

#[cfg(unix)]
#[test]
fn ctrl_c_ends_the_review_cleanly() {
    let class = Class::explaining(&["It predicts."]);
    let mut review = class.review();
    let interrupt = format!("kill -INT {}", review.process.id());
    assert!(std::process::Command::new("sh").args(["-c", &interrupt]).status().unwrap().success());
    assert_eq!(review.process.wait().unwrap().code(), Some(0));
}
