# Every Wordclash process, by its --listen address. Prometheus reloads this file by itself.
- targets:
    - gateway-1:8080
    - gateway-2:8080
    - dictionary:8080
    - game:8080
    - identity:8080
    - referee:8080
    - stats:8080
    - tournament:8080
