//! What `explore` saves is a sheet that the other commands accept.

use serde_json::{Value, json};

use crate::support::program::{self, ROOT};
use crate::support::server::Server;

struct Explore(Server);

impl Explore {
    fn start() -> Self {
        Self(Server::start(program::command(ROOT, "explore")).unwrap())
    }

    /// The status and the answer.
    fn send(&self, path: &str, body: &str) -> (u16, Value) {
        let reply =
            self.0.exchange(&format!("POST {}{path}", self.0.base), &self.0.own_host(), body);
        (reply.status, serde_json::from_str(&reply.body).unwrap())
    }

    fn post(&self, path: &str, request: &Value) -> Value {
        self.0.post(path, request).saved()
    }
}

/// Verifies and solves a saved sheet, and gives the value of one key.
fn solved(worked: &Value, key: &str) -> Value {
    let folder = program::folder(&[("explore.toml", worked["toml"].as_str().unwrap())]);
    let run = |command: &str| program::json(&folder, &format!("{command} explore.toml"));
    assert_eq!(run("verify")["warnings"], worked["warnings"].as_array().unwrap().len());
    let solution = run("solve");
    let tasks = solution["tasks"].as_array().unwrap();
    let mut steps = tasks.iter().flat_map(|task| task["steps"].as_array().unwrap());
    steps.find(|step| step["key"] == key).unwrap()["value"].clone()
}

#[test]
fn every_behaviour_saves_a_task_whose_answer_is_what_the_page_shows() {
    let explore = Explore::start();
    let behaviours = "seek_kinematic flee_kinematic seek_dynamic flee_dynamic pursue evade \
        arrive_kinematic arrive_dynamic intercept wander";
    for behaviour in behaviours.split_whitespace() {
        let mut request = json!({ "behaviour": behaviour, "step": 0, "numbers": {
            "agent_x": 5, "agent_y": 6, "agent_vx": 3, "agent_vy": 3, "heading": 45,
            "target_x": 8, "target_y": 2, "target_vx": 3, "target_vy": 4,
            "max_speed": 2, "max_acceleration": 0.5, "radius": 0.5, "slow_radius": 4,
            "time_to_target": 0.5, "turn_rate": 50, "epsilon": 0.001, "seed": 1, "dt": 0.1,
        } });
        for steps in [0, 17] {
            request["steps"] = steps.into();
            let shown = explore.post("chase/advance", &request);
            let moved = shown["numbers"].as_object().unwrap().clone();
            request["numbers"].as_object_mut().unwrap().extend(moved);
            let worked = explore.post("chase/work", &request);
            match behaviour {
                "intercept" => assert_eq!(solved(&worked, "turn"), shown["turn"]),
                "wander" => assert_eq!(solved(&worked, "behaviour"), "wander"),
                _ => {
                    let answer = solved(&worked, behaviour);
                    let gap = |at: usize| {
                        answer[at].as_f64().unwrap() - shown["output"][at].as_f64().unwrap()
                    };
                    assert!(gap(0).hypot(gap(1)) < 0.01, "{behaviour}: {answer} and {shown}");
                }
            }
        }
    }
}

#[test]
fn the_world_saves_tasks_for_the_moon_and_a_boid() {
    let explore = Explore::start();
    let shown = explore.post("world/advance", &json!({ "seed": 1, "ticks": 3 }));
    let worked = explore.post("world/work", &json!({ "seed": 1, "world": shown["world"] }));
    assert_eq!(solved(&worked, "state_1"), "Wander");
    assert_eq!(solved(&worked, "blend").as_array().unwrap().len(), 2);
}

#[test]
fn a_broken_request_gets_a_message_and_the_server_goes_on() {
    let explore = Explore::start();
    for path in ["chase/advance", "chase/work", "world/advance", "world/work"] {
        for body in ["", "{}", "[1e999]", r#"{"seed": "one", "step": -1}"#] {
            let (status, answer) = explore.send(path, body);
            assert!(status == 422 && answer["message"].is_string(), "{path} {body}: {answer}");
        }
    }
    assert_eq!(explore.post("world/advance", &json!({ "seed": 1 }))["world"]["tick"], 0);
}

#[test]
fn a_moon_that_is_left_behind_goes_on_following_unless_it_may_return() {
    let explore = Explore::start();
    let mut start = explore.post("world/advance", &json!({ "seed": 1 }))["world"].clone();
    start["state"] = "Follow".into();
    for (returns, state) in [(false, "Follow"), (true, "Wander")] {
        let mut request = json!({ "seed": 1, "moon_returns": returns, "world": start, "ticks": 1 });
        request["world"] = explore.post("world/advance", &request)["world"].clone();
        assert_eq!(request["world"]["state"], state);
        assert_eq!(solved(&explore.post("world/work", &request), "state_1"), state);
    }
}
