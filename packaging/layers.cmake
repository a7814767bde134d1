# Every folder of the program, lowest first. A file may include only from its own folder and from
# those before it, so there can be no cycle. check_layers.cmake holds each build to that.
set(CUEBOOK_FOLDERS
    core/base
    core/protocol core/protocol/schedule core/protocol/design
    core/learning/model core/learning/kernels core/learning/rules
    core/maze core/maze/rules
    core/simulation
    core/project
    core/analysis
    core/plot
    core/import/tables core/import/data core/import/logs core/import/peers core/import
    core/examples
    core/export
    core/storage/migrations core/storage
    core/api
    ui/render
    ui/widgets ui/document ui/commands ui/export
    ui/charts ui/design ui/timeline ui/inspector
    ui/import ui/files
    ui/figure ui/maze ui/notebook ui/analysis ui/help
    ui/shell
    app)
