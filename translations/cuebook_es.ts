<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="es" sourcelanguage="en">
<context>
    <name>Tr</name>
    <message>
        <source>Cannot write to standard output: %1.</source>
        <translation>No se puede escribir en la salida estándar: %1.</translation>
    </message>
    <message>
        <source>%1 must end in .csv or .xlsx.</source>
        <translation>%1 debe terminar en .csv o .xlsx.</translation>
    </message>
    <message>
        <source>%1 is the input. Write the output to another file.</source>
        <translation>%1 es la entrada. Escriba la salida en otro archivo.</translation>
    </message>
    <message>
        <source>%1 must be one of %2, not “%3”.</source>
        <translation>%1 debe ser uno de estos valores: %2; no «%3».</translation>
    </message>
    <message>
        <source>List the examples</source>
        <translation>Lista los ejemplos</translation>
    </message>
    <message>
        <source>--all cannot go with --figure, --data, --methods or --bibtex.</source>
        <translation>--all no se puede combinar con --figure, --data, --methods ni --bibtex.</translation>
    </message>
    <message>
        <source>--all must be one of %1, not “%2”.</source>
        <translation>--all debe ser uno de estos valores: %1; no «%2».</translation>
    </message>
    <message>
        <source>%1 must end in .pdf, .svg or .png.</source>
        <translation>%1 debe terminar en .pdf, .svg o .png.</translation>
    </message>
    <message>
        <source>There is no figure “%1”. The figures are %2.</source>
        <translation>No existe la figura «%1». Las figuras son %2.</translation>
    </message>
    <message>
        <source>warning: %1</source>
        <translation>aviso: %1</translation>
    </message>
    <message>
        <source>The page is too small for the panels of %1.</source>
        <translation>La página es demasiado pequeña para los paneles de %1.</translation>
    </message>
    <message>
        <source>Export a figure as PDF, SVG or PNG</source>
        <translation>Exporta una figura como PDF, SVG o PNG</translation>
    </message>
    <message>
        <source>A .pdf, .svg or .png file; with --all, a folder</source>
        <translation>Un archivo .pdf, .svg o .png; con --all, una carpeta</translation>
    </message>
    <message>
        <source>The figure to export (default: the first)</source>
        <translation>La figura que se exporta (por defecto: la primera)</translation>
    </message>
    <message>
        <source>Export every figure, in this format</source>
        <translation>Exporta todas las figuras en este formato</translation>
    </message>
    <message>
        <source>The page&apos;s width</source>
        <translation>El ancho de la página</translation>
    </message>
    <message>
        <source>The page&apos;s height</source>
        <translation>El alto de la página</translation>
    </message>
    <message>
        <source>The resolution of a PNG (default: %1)</source>
        <translation>La resolución de un PNG (por defecto: %1)</translation>
    </message>
    <message>
        <source>Use greys and dashes in place of colours</source>
        <translation>Usa grises y líneas discontinuas en lugar de colores</translation>
    </message>
    <message>
        <source>Also write each panel&apos;s numbers, as .csv or .xlsx</source>
        <translation>Escribe también los números de cada panel, como .csv o .xlsx</translation>
    </message>
    <message>
        <source>Also write a methods paragraph</source>
        <translation>Escribe también un párrafo de métodos</translation>
    </message>
    <message>
        <source>Also write its references as BibTeX</source>
        <translation>Escribe también sus referencias como BibTeX</translation>
    </message>
    <message>
        <source>write NAME or NAME=LOW:HIGH.</source>
        <translation>escriba NAME o NAME=LOW:HIGH.</translation>
    </message>
    <message>
        <source>it is given twice.</source>
        <translation>se ha indicado dos veces.</translation>
    </message>
    <message>
        <source>A parameter to fit</source>
        <translation>Un parámetro que ajustar</translation>
    </message>
    <message>
        <source>The models&apos; column (default: response)</source>
        <translation>La columna de los modelos (por defecto: response)</translation>
    </message>
    <message>
        <source>By default, normal</source>
        <translation>Por defecto, normal</translation>
    </message>
    <message>
        <source>--sd applies only to the normal likelihood.</source>
        <translation>--sd solo se aplica a la verosimilitud normal.</translation>
    </message>
    <message>
        <source>%1: %2</source>
        <translation>%1: %2</translation>
    </message>
    <message>
        <source>Missing values, which are left out: %1.</source>
        <translation>Valores perdidos, que se excluyen: %1.</translation>
    </message>
    <message>
        <source>Give the observations with --data FILE.</source>
        <translation>Indique las observaciones con --data FILE.</translation>
    </message>
    <message>
        <source>%1, subject %2</source>
        <translation>%1, sujeto %2</translation>
    </message>
    <message>
        <source>warning: %1: %2 is %3.</source>
        <translation>aviso: %1: %2 está %3.</translation>
    </message>
    <message>
        <source>Fit the models to observations, and compare them</source>
        <translation>Ajusta los modelos a unas observaciones y los compara</translation>
    </message>
    <message>
        <source>Hold it at this value, and do not fit it</source>
        <translation>Se fija en este valor y no se ajusta</translation>
    </message>
    <message>
        <source>Fit each subject alone</source>
        <translation>Ajusta cada sujeto por separado</translation>
    </message>
    <message>
        <source>A .csv, .xlsx or .cuebook file, in place of standard output</source>
        <translation>Un archivo .csv, .xlsx o .cuebook, en lugar de la salida estándar</translation>
    </message>
    <message>
        <source>A table of observations (default: the project&apos;s first)</source>
        <translation>Una tabla de observaciones (por defecto: la primera del proyecto)</translation>
    </message>
    <message>
        <source>The measurements&apos; column, or a key&apos;s</source>
        <translation>La columna de las mediciones, o la de un identificador</translation>
    </message>
    <message>
        <source>What a group, phase or trial_type is called in the design</source>
        <translation>Cómo se llama un group, phase o trial_type en el diseño</translation>
    </message>
    <message>
        <source>What a wide table&apos;s columns are</source>
        <translation>Qué son las columnas de una tabla ancha</translation>
    </message>
    <message>
        <source>They are samples at this rate</source>
        <translation>Son muestras a esta frecuencia</translation>
    </message>
    <message>
        <source>Trials in a block</source>
        <translation>Ensayos por bloque</translation>
    </message>
    <message>
        <source>The time in the trial that the data call 0</source>
        <translation>El instante del ensayo que en los datos es 0</translation>
    </message>
    <message>
        <source>Reading data</source>
        <translation>Lectura de datos</translation>
    </message>
    <message>
        <source>Reading tables and logs</source>
        <translation>Lectura de tablas y registros</translation>
    </message>
    <message>
        <source>“%1” must be NAME, NAME=EVENT or NAME=START:END.</source>
        <translation>«%1» debe ser NAME, NAME=EVENT o NAME=START:END.</translation>
    </message>
    <message>
        <source>A column that has another name</source>
        <translation>Una columna que tiene otro nombre</translation>
    </message>
    <message>
        <source>An outcome, and in a log its events</source>
        <translation>Una consecuencia y, en un registro, sus eventos</translation>
    </message>
    <message>
        <source>A cue in a log, and its events</source>
        <translation>Una clave de un registro y sus eventos</translation>
    </message>
    <message>
        <source>A stimulus or event of a log that begins a trial</source>
        <translation>Un estímulo o evento de un registro que inicia un ensayo</translation>
    </message>
    <message>
        <source>How long before it the trial starts (default: 1)</source>
        <translation>Cuánto antes empieza el ensayo (por defecto: 1)</translation>
    </message>
    <message>
        <source>Med-PC&apos;s unit of time</source>
        <translation>La unidad de tiempo de Med-PC</translation>
    </message>
    <message>
        <source>%1 applies only to an event table or a log.</source>
        <translation>%1 solo se aplica a una tabla de eventos o a un registro.</translation>
    </message>
    <message>
        <source>note: %1</source>
        <translation>nota: %1</translation>
    </message>
    <message>
        <source>--column must be ROLE=HEADER, with one of the roles %1.</source>
        <translation>--column debe ser ROLE=HEADER, con uno de los roles %1.</translation>
    </message>
    <message>
        <source>A .cuebook project, or a maze as text</source>
        <translation>Un proyecto .cuebook o un laberinto en texto</translation>
    </message>
    <message>
        <source>An example that `cuebook examples` lists</source>
        <translation>Un ejemplo de los que lista `cuebook examples`</translation>
    </message>
    <message>
        <source>Agents per model</source>
        <translation>Agentes por modelo</translation>
    </message>
    <message>
        <source>A design, such as &quot;20A+ | 20AB+ | B?&quot;</source>
        <translation>Un diseño, como &quot;20A+ | 20AB+ | B?&quot;</translation>
    </message>
    <message>
        <source>The time step, in seconds</source>
        <translation>El paso de tiempo, en segundos</translation>
    </message>
    <message>
        <source>Subjects per group</source>
        <translation>Sujetos por grupo</translation>
    </message>
    <message>
        <source>The random seed</source>
        <translation>La semilla aleatoria</translation>
    </message>
    <message>
        <source>The most threads to use</source>
        <translation>El número máximo de hilos</translation>
    </message>
    <message>
        <source>Give one input: a file, --design TEXT or --example ID.</source>
        <translation>Indique una sola entrada: un archivo, --design TEXT o --example ID.</translation>
    </message>
    <message>
        <source>%1 has no maze.</source>
        <translation>%1 no tiene laberinto.</translation>
    </message>
    <message>
        <source>%1 must end in .csv, .xlsx or .cuebook.</source>
        <translation>%1 debe terminar en .csv, .xlsx o .cuebook.</translation>
    </message>
    <message>
        <source>The design has no trials.</source>
        <translation>El diseño no tiene ensayos.</translation>
    </message>
    <message numerus="yes">
        <source>and %n more warning(s).</source>
        <translation>
            <numerusform>y %n aviso más.</numerusform>
            <numerusform>y %n avisos más.</numerusform>
        </translation>
    </message>
    <message>
        <source>“%1” is neither a command nor a file. See cuebook --help.</source>
        <translation>«%1» no es un comando ni un archivo. Consulte cuebook --help.</translation>
    </message>
    <message>
        <source>The window needs a display. See cuebook --help for what works without one.</source>
        <translation>La ventana necesita una pantalla. Consulte en cuebook --help qué funciona sin ella.</translation>
    </message>
    <message>
        <source>A lab notebook for conditioning experiments. With no command, it opens the window.</source>
        <translation>Un cuaderno de laboratorio para experimentos de condicionamiento. Sin comando, abre la ventana.</translation>
    </message>
    <message>
        <source>A project, an event table or a design to open</source>
        <translation>Un proyecto, una tabla de eventos o un diseño que abrir</translation>
    </message>
    <message>
        <source>%1. See cuebook --help.</source>
        <translation>%1. Consulte cuebook --help.</translation>
    </message>
    <message>
        <source>Unexpected argument “%1”. See cuebook --help.</source>
        <translation>Argumento inesperado «%1». Consulte cuebook --help.</translation>
    </message>
    <message>
        <source>Run agents in a maze; by default, lesson 6&apos;s</source>
        <translation>Ejecuta agentes en un laberinto; por defecto, el de la lección 6</translation>
    </message>
    <message>
        <source>Episodes per agent</source>
        <translation>Episodios por agente</translation>
    </message>
    <message>
        <source>What to report (default: steps)</source>
        <translation>Qué se informa (por defecto: steps)</translation>
    </message>
    <message>
        <source>Join the shards of a sweep</source>
        <translation>Une los fragmentos de un barrido</translation>
    </message>
    <message>
        <source>Every shard, in any order</source>
        <translation>Todos los fragmentos, en cualquier orden</translation>
    </message>
    <message>
        <source>A .csv file, in place of standard output</source>
        <translation>Un archivo .csv, en lugar de la salida estándar</translation>
    </message>
    <message>
        <source>%1 must end in .csv.</source>
        <translation>%1 debe terminar en .csv.</translation>
    </message>
    <message>
        <source>write NAME=VALUE or NAME:STIMULUS=VALUE.</source>
        <translation>escriba NAME=VALUE o NAME:STIMULUS=VALUE.</translation>
    </message>
    <message>
        <source>there is no stimulus “%1”. The stimuli are %2.</source>
        <translation>no existe el estímulo «%1». Los estímulos son %2.</translation>
    </message>
    <message>
        <source>no model here has a parameter “%1”. The parameters are %2.</source>
        <translation>ninguno de estos modelos tiene el parámetro «%1». Los parámetros son %2.</translation>
    </message>
    <message>
        <source>A model to run in place of the input&apos;s own</source>
        <translation>Un modelo que ejecutar en lugar de los de la entrada</translation>
    </message>
    <message>
        <source>A set of values that `cuebook models ID` lists</source>
        <translation>Un conjunto de valores de los que lista `cuebook models ID`</translation>
    </message>
    <message>
        <source>Set a parameter</source>
        <translation>Fija un parámetro</translation>
    </message>
    <message>
        <source>
Output %1, in the %2 table
    %3. %4</source>
        <translation>
Salida %1, en la tabla %2
    %3. %4</translation>
    </message>
    <message>
        <source>List the rules, or one rule&apos;s parameters</source>
        <translation>Lista las reglas, o los parámetros de una regla</translation>
    </message>
    <message>
        <source>The rule to describe</source>
        <translation>La regla que se describe</translation>
    </message>
    <message>
        <source>Describe every rule, as Markdown</source>
        <translation>Describe todas las reglas, en Markdown</translation>
    </message>
    <message>
        <source>%1	%2, for mazes (%3)</source>
        <translation>%1	%2, para laberintos (%3)</translation>
    </message>
    <message>
        <source>Export the notebook as PDF or HTML</source>
        <translation>Exporta el cuaderno como PDF o HTML</translation>
    </message>
    <message>
        <source>A .pdf or .html file</source>
        <translation>Un archivo .pdf o .html</translation>
    </message>
    <message>
        <source>%1 on %2: %3</source>
        <translation>%1 en %2: %3</translation>
    </message>
    <message>
        <source>Score the models against 30 experiments with animals</source>
        <translation>Puntúa los modelos frente a 30 experimentos con animales</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file, in place of standard output</source>
        <translation>Un archivo .csv o .xlsx, en lugar de la salida estándar</translation>
    </message>
    <message>
        <source>Find whether a design could tell the models apart</source>
        <translation>Averigua si un diseño podría distinguir los modelos</translation>
    </message>
    <message>
        <source>Of the simulated data</source>
        <translation>De los datos simulados</translation>
    </message>
    <message>
        <source>Subjects per group in each experiment (default: 8)</source>
        <translation>Sujetos por grupo en cada experimento (por defecto: 8)</translation>
    </message>
    <message>
        <source>For each model (default: 40)</source>
        <translation>Para cada modelo (por defecto: 40)</translation>
    </message>
    <message>
        <source>Draw the true values from the free parameters&apos; bounds</source>
        <translation>Sortea los valores reales entre los límites de los parámetros libres</translation>
    </message>
    <message>
        <source>The design has no trials. For its maze, use cuebook maze.</source>
        <translation>El diseño no tiene ensayos. Para su laberinto, use cuebook maze.</translation>
    </message>
    <message>
        <source>Simulate, and write a table or a project</source>
        <translation>Simula y escribe una tabla o un proyecto</translation>
    </message>
    <message>
        <source>The table to write (default: trials)</source>
        <translation>La tabla que se escribe (por defecto: trials)</translation>
    </message>
    <message>
        <source>Submit this with sbatch, again if need be: a finished shard is skipped. Then run</source>
        <translation>Envíe esto con sbatch, de nuevo si hace falta: los fragmentos terminados se omiten. Después ejecute</translation>
    </message>
    <message>
        <source>write NAME=FROM:TO:COUNT, as in alpha=0.1:0.5:5.</source>
        <translation>escriba NAME=FROM:TO:COUNT, como en alpha=0.1:0.5:5.</translation>
    </message>
    <message>
        <source>--shard must be I/N, as in 2/10.</source>
        <translation>--shard debe ser I/N, como en 2/10.</translation>
    </message>
    <message>
        <source>--slurm chooses the shards itself, so leave out --shard.</source>
        <translation>--slurm elige los fragmentos por sí mismo, así que quite --shard.</translation>
    </message>
    <message>
        <source>%1 is already finished.</source>
        <translation>%1 ya está terminado.</translation>
    </message>
    <message>
        <source>it is varied twice.</source>
        <translation>se varía dos veces.</translation>
    </message>
    <message>
        <source>Points that diverged: %1. They have 1 in the column diverged.</source>
        <translation>Puntos que divergieron: %1. Tienen un 1 en la columna diverged.</translation>
    </message>
    <message>
        <source>Run over a grid of values</source>
        <translation>Ejecuta sobre una cuadrícula de valores</translation>
    </message>
    <message>
        <source>A parameter, or isi, delay, iti, dt, probability, magnitude, onset or duration</source>
        <translation>Un parámetro, o isi, delay, iti, dt, probability, magnitude, onset o duration</translation>
    </message>
    <message>
        <source>A column of the trials table (default: prediction)</source>
        <translation>Una columna de la tabla trials (por defecto: prediction)</translation>
    </message>
    <message>
        <source>Run only this part, for `cuebook merge`</source>
        <translation>Ejecuta solo esta parte, para `cuebook merge`</translation>
    </message>
    <message>
        <source>Write a job-array script for N shards (default: 100)</source>
        <translation>Escribe un script de matriz de trabajos para N fragmentos (por defecto: 100)</translation>
    </message>
    <message>
        <source>A .csv or .xlsx file, a shard or the script, in place of standard output</source>
        <translation>Un archivo .csv o .xlsx, un fragmento o el script, en lugar de la salida estándar</translation>
    </message>
    <message>
        <source>Rerun a project, and compare with its stored results</source>
        <translation>Vuelve a ejecutar un proyecto y lo compara con sus resultados guardados</translation>
    </message>
    <message>
        <source>A .cuebook project</source>
        <translation>Un proyecto .cuebook</translation>
    </message>
    <message>
        <source>%1 holds no results to compare with.</source>
        <translation>%1 no contiene resultados con los que comparar.</translation>
    </message>
    <message>
        <source>All stored results agree with a rerun to 1e-9. Runs compared: %1.</source>
        <translation>Todos los resultados guardados coinciden con una nueva ejecución hasta 1e-9. Ejecuciones comparadas: %1.</translation>
    </message>
    <message>
        <source>%1 values are too few to fit %2 numbers.</source>
        <translation>%1 valores no bastan para ajustar %2 parámetros.</translation>
    </message>
    <message>
        <source>it diverged at every value that was tried. Narrow the bounds.</source>
        <translation>divergió con todos los valores probados. Estreche los límites.</translation>
    </message>
    <message>
        <source>Choose the data to fit.</source>
        <translation>Elija los datos para el ajuste.</translation>
    </message>
    <message>
        <source>line %1: %2</source>
        <translation>línea %1: %2</translation>
    </message>
    <message>
        <source>Nothing in %1 matches the design. %2</source>
        <translation>Nada en %1 corresponde al diseño. %2</translation>
    </message>
    <message>
        <source>at a bound</source>
        <translation>en un límite</translation>
    </message>
    <message>
        <source>not identified</source>
        <translation>sin identificar</translation>
    </message>
    <message>
        <source>a Bernoulli likelihood takes only 0 and 1, not %1.</source>
        <translation>una verosimilitud de Bernoulli solo admite 0 y 1, no %1.</translation>
    </message>
    <message>
        <source>a Poisson likelihood takes only counts, not %1.</source>
        <translation>una verosimilitud de Poisson solo admite recuentos, no %1.</translation>
    </message>
    <message>
        <source>Normal</source>
        <translation>Normal</translation>
    </message>
    <message>
        <source>Bernoulli (0 or 1)</source>
        <translation>Bernoulli (0 o 1)</translation>
    </message>
    <message>
        <source>Poisson (counts)</source>
        <translation>Poisson (recuentos)</translation>
    </message>
    <message>
        <source>the time is before the trial&apos;s start</source>
        <translation>el tiempo es anterior al inicio del ensayo</translation>
    </message>
    <message>
        <source>the time is past the trial&apos;s end</source>
        <translation>el tiempo es posterior al fin del ensayo</translation>
    </message>
    <message>
        <source>no group is named, and the design has several</source>
        <translation>no se indica el grupo, y el diseño tiene varios</translation>
    </message>
    <message>
        <source>the design has no group “%1”</source>
        <translation>el diseño no tiene el grupo «%1»</translation>
    </message>
    <message>
        <source>the design has no phase “%1”</source>
        <translation>el diseño no tiene la fase «%1»</translation>
    </message>
    <message>
        <source>that group has no trials in that phase</source>
        <translation>ese grupo no tiene ensayos en esa fase</translation>
    </message>
    <message>
        <source>the design has no trials “%1” in that group and phase</source>
        <translation>el diseño no tiene ensayos «%1» en ese grupo y esa fase</translation>
    </message>
    <message>
        <source>the number of trials in a block is not set</source>
        <translation>no se ha indicado el número de ensayos por bloque</translation>
    </message>
    <message>
        <source>the subjects&apos; orders differ there, so trials must be given by type and occurrence</source>
        <translation>ahí el orden difiere entre sujetos, así que los ensayos deben indicarse por tipo y aparición</translation>
    </message>
    <message>
        <source>the design has no trial of that number with that group, phase and type</source>
        <translation>el diseño no tiene ningún ensayo con ese número, grupo, fase y tipo</translation>
    </message>
    <message>
        <source>the design has fewer such trials than that number needs</source>
        <translation>el diseño tiene menos ensayos de ese tipo de los que requiere ese número</translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) not matched, from line %1: %2.</source>
        <translation>
            <numerusform>%n valor sin correspondencia, en la línea %1: %2.</numerusform>
            <numerusform>%n valores sin correspondencia, desde la línea %1: %2.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n value(s) with no trial number: each is set beside the mean of its trials.</source>
        <translation>
            <numerusform>%n valor sin número de ensayo: se compara con la media de sus ensayos.</numerusform>
            <numerusform>%n valores sin número de ensayo: cada uno se compara con la media de sus ensayos.</numerusform>
        </translation>
    </message>
    <message>
        <source>No model here has the parameter %1.</source>
        <translation>Ninguno de estos modelos tiene el parámetro %1.</translation>
    </message>
    <message>
        <source>%1 is a choice or a whole number, so it cannot be fitted. Compare one model for each value.</source>
        <translation>%1 es una opción o un número entero, así que no se puede ajustar. Compare un modelo por cada valor.</translation>
    </message>
    <message>
        <source>%1 has no effect with this model&apos;s other settings.</source>
        <translation>%1 no tiene efecto con las demás opciones de este modelo.</translation>
    </message>
    <message>
        <source>the lower bound of %1 must be below its upper bound.</source>
        <translation>el límite inferior de %1 debe ser menor que el superior.</translation>
    </message>
    <message>
        <source>it has no %1 at %2 of the data&apos;s %3 points.</source>
        <translation>no tiene %1 en %2 de los %3 puntos de los datos.</translation>
    </message>
    <message>
        <source>Add a model, or switch one on.</source>
        <translation>Añada un modelo o active alguno.</translation>
    </message>
    <message>
        <source>it diverges, so it can make no data.</source>
        <translation>diverge, así que no puede generar datos.</translation>
    </message>
    <message>
        <source>Each experiment would have %1 values, and the limit is %2. Use fewer subjects or trials.</source>
        <translation>Cada experimento tendría %1 valores, y el límite es %2. Use menos sujetos o ensayos.</translation>
    </message>
    <message>
        <source>Cannot read %1: %2.</source>
        <translation>No se puede leer %1: %2.</translation>
    </message>
    <message>
        <source>it is larger than the limit of %1 MB</source>
        <translation>supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>Cannot write %1: %2.</source>
        <translation>No se puede escribir %1: %2.</translation>
    </message>
    <message>
        <source>English</source>
        <comment>the name of this catalogue&apos;s own language</comment>
        <translatorcomment>This whole catalogue is machine-translated. No native speaker has reviewed it.</translatorcomment>
        <translation>Español</translation>
    </message>
    <message>
        <source>tone</source>
        <translation>tono</translation>
    </message>
    <message>
        <source>light</source>
        <translation>luz</translation>
    </message>
    <message>
        <source>food</source>
        <translation>comida</translation>
    </message>
    <message>
        <source>Blocking</source>
        <translation>Bloqueo</translation>
    </message>
    <message>
        <source>Control</source>
        <translation>Control</translation>
    </message>
    <message>
        <source>Single cue</source>
        <translation>Clave sola</translation>
    </message>
    <message>
        <source>Compound</source>
        <translation>Compuesto</translation>
    </message>
    <message>
        <source>Test</source>
        <translation>Prueba</translation>
    </message>
    <message>
        <source>clicker</source>
        <translation>clic</translation>
    </message>
    <message>
        <source>Alone</source>
        <translation>Sola</translation>
    </message>
    <message>
        <source>Training</source>
        <translation>Entrenamiento</translation>
    </message>
    <message>
        <source>Separate</source>
        <translation>Por separado</translation>
    </message>
    <message>
        <source>Together</source>
        <translation>Juntas</translation>
    </message>
    <message>
        <source>Acquisition</source>
        <translation>Adquisición</translation>
    </message>
    <message>
        <source>Extinction</source>
        <translation>Extinción</translation>
    </message>
    <message>
        <source>Delay</source>
        <translation>Demora</translation>
    </message>
    <message>
        <source>Trace</source>
        <translation>Huella</translation>
    </message>
    <message>
        <source>Simultaneous</source>
        <translation>Simultáneo</translation>
    </message>
    <message>
        <source>Backward</source>
        <translation>Hacia atrás</translation>
    </message>
    <message>
        <source>First order</source>
        <translation>Primer orden</translation>
    </message>
    <message>
        <source>Second order</source>
        <translation>Segundo orden</translation>
    </message>
    <message>
        <source>Elements only</source>
        <translation>Solo elementos</translation>
    </message>
    <message>
        <source>With a configural cue</source>
        <translation>Con clave configuracional</translation>
    </message>
    <message>
        <source>Conditioning</source>
        <translation>Condicionamiento</translation>
    </message>
    <message>
        <source>shock</source>
        <translation>descarga</translation>
    </message>
    <message>
        <source>no fear</source>
        <translation>sin miedo</translation>
    </message>
    <message>
        <source>striped box</source>
        <translation>caja de rayas</translation>
    </message>
    <message>
        <source>dotted box</source>
        <translation>caja de puntos</translation>
    </message>
    <message>
        <source>The tone already predicts the food, so there is no error left when the light joins it, and the light learns almost nothing. In the control group, tone and light share the value.</source>
        <translation>El tono ya predice la comida, así que no queda error cuando se le une la luz, y esta no aprende casi nada. En el grupo de control, el tono y la luz se reparten el valor.</translation>
    </message>
    <message>
        <source>Acquisition and extinction</source>
        <translation>Adquisición y extinción</translation>
    </message>
    <message>
        <source>The prediction climbs while food follows the tone, and falls back when it stops. Both rules treat extinction as unlearning, driven by a negative error.</source>
        <translation>La predicción sube mientras la comida sigue al tono, y vuelve a bajar cuando deja de hacerlo. Ambas reglas tratan la extinción como un desaprendizaje impulsado por un error negativo.</translation>
    </message>
    <message>
        <source>Delay, trace, simultaneous and backward</source>
        <translation>Demora, huella, simultáneo y hacia atrás</translation>
    </message>
    <message>
        <source>One tone and one food, arranged four ways. With a feature that is on only while the tone is, delay conditioning is strongest and trace is weaker. A tone that does not come before the food gains nothing.</source>
        <translation>Un tono y una comida, dispuestos de cuatro formas. Con un rasgo activo solo mientras suena el tono, el condicionamiento de demora es el más fuerte y el de huella es más débil. Un tono que no precede a la comida no gana nada.</translation>
    </message>
    <message>
        <source>Overshadowing</source>
        <translation>Ensombrecimiento</translation>
    </message>
    <message>
        <source>Trained together with a tone that is twice as salient, the light gains only a third of what it gains alone.</source>
        <translation>Entrenada junto a un tono el doble de saliente, la luz gana solo un tercio de lo que gana sola.</translation>
    </message>
    <message>
        <source>Conditioned inhibition</source>
        <translation>Inhibición condicionada</translation>
    </message>
    <message>
        <source>The tone is followed by food unless the light is on too. The light&apos;s strength turns negative until it cancels the tone&apos;s.</source>
        <translation>Al tono le sigue comida, salvo que la luz también esté encendida. La fuerza de la luz se vuelve negativa hasta anular la del tono.</translation>
    </message>
    <message>
        <source>Overexpectation</source>
        <translation>Sobreexpectativa</translation>
    </message>
    <message>
        <source>Two cues each predict the food. Together they predict twice what comes, so each loses half its strength although the food never stops.</source>
        <translation>Dos claves predicen la comida por separado. Juntas predicen el doble de lo que llega, así que cada una pierde la mitad de su fuerza aunque la comida nunca falta.</translation>
    </message>
    <message>
        <source>Second-order conditioning</source>
        <translation>Condicionamiento de segundo orden</translation>
    </message>
    <message>
        <source>The light comes before a trained tone, and never before food. Under TD it gains value for a while, until the tone extinguishes. Rescorla-Wagner, blind to order, makes it an inhibitor.</source>
        <translation>La luz precede a un tono entrenado, y nunca a la comida. Con TD gana valor durante un tiempo, hasta que el tono se extingue. Rescorla-Wagner, ciego al orden, la convierte en un inhibidor.</translation>
    </message>
    <message>
        <source>Negative patterning</source>
        <translation>Patrón negativo</translation>
    </message>
    <message>
        <source>Each cue alone brings food, and both together do not. No sum of two strengths can do that, but a configural cue for the compound solves it.</source>
        <translation>Cada clave sola trae comida, y las dos juntas no. Ninguna suma de dos fuerzas puede lograrlo, pero una clave configuracional para el compuesto lo resuelve.</translation>
    </message>
    <message>
        <source>Fear conditioning</source>
        <translation>Condicionamiento del miedo</translation>
    </message>
    <message>
        <source>A 20 s tone ends in a shock. Value turns negative, and the suppression ratio falls from 0.5 towards 0, then recovers in extinction. The discount&apos;s timescale is lengthened to span the tone.</source>
        <translation>Un tono de 20 s termina en una descarga. El valor se vuelve negativo, y la razón de supresión cae de 0.5 hacia 0 y se recupera en la extinción. La escala temporal del descuento se ha alargado para abarcar el tono.</translation>
    </message>
    <message>
        <source>Two contexts</source>
        <translation>Dos contextos</translation>
    </message>
    <message>
        <source>A tone is trained in one box and extinguished in another. The second box becomes an inhibitor and protects the tone, so responding returns in the first box: renewal.</source>
        <translation>Un tono se entrena en una caja y se extingue en otra. La segunda caja se vuelve inhibidora y protege al tono, así que la respuesta reaparece en la primera: es la renovación.</translation>
    </message>
    <message>
        <source>Omission</source>
        <translation>Omisión</translation>
    </message>
    <message>
        <source>Protocol</source>
        <translation>Protocolo</translation>
    </message>
    <message>
        <source>Value spreads back to the cue</source>
        <translation>El valor se propaga a la clave</translation>
    </message>
    <message>
        <source>Value, *V*</source>
        <translation>Valor, *V*</translation>
    </message>
    <message>
        <source>Value over training</source>
        <translation>Valor en el entrenamiento</translation>
    </message>
    <message>
        <source>The error moves to the cue</source>
        <translation>El error pasa a la clave</translation>
    </message>
    <message>
        <source>TD error, *δ*</source>
        <translation>Error TD, *δ*</translation>
    </message>
    <message>
        <source>Omission gives a dip</source>
        <translation>La omisión da una caída</translation>
    </message>
    <message>
        <source>Error over training</source>
        <translation>Error en el entrenamiento</translation>
    </message>
    <message>
        <source>Recording</source>
        <translation>Registro</translation>
    </message>
    <message>
        <source>CS+</source>
        <translation>EC+</translation>
    </message>
    <message>
        <source>CS−</source>
        <translation>EC−</translation>
    </message>
    <message>
        <source>sucrose</source>
        <translation>sacarosa</translation>
    </message>
    <message>
        <source>Jeong et al. 2022</source>
        <translation>Jeong et al. 2022</translation>
    </message>
    <message>
        <source>Dopamine sensor</source>
        <translation>Sensor de dopamina</translation>
    </message>
    <message>
        <source>TD dopamine readout and photometry</source>
        <translation>Lectura de dopamina de TD y fotometría</translation>
    </message>
    <message>
        <source>Probes</source>
        <translation>Sondeos</translation>
    </message>
    <message>
        <source>early</source>
        <translation>temprana</translation>
    </message>
    <message>
        <source>late</source>
        <translation>tardía</translation>
    </message>
    <message>
        <source>omitted</source>
        <translation>omitida</translation>
    </message>
    <message>
        <source>Reward %1</source>
        <translation>Recompensa %1</translation>
    </message>
    <message>
        <source>Laser</source>
        <translation>Láser</translation>
    </message>
    <message>
        <source>No laser</source>
        <translation>Sin láser</translation>
    </message>
    <message>
        <source>laser</source>
        <translation>láser</translation>
    </message>
    <message>
        <source>First compound trial</source>
        <translation>Primer ensayo compuesto</translation>
    </message>
    <message>
        <source>Dopamine and the TD error</source>
        <translation>La dopamina y el error TD</translation>
    </message>
    <message>
        <source>A tone predicts food. Over training, the error moves from the food back to the tone, as the firing of dopamine neurons does. When the food is omitted, the error dips at the moment it was due.</source>
        <translation>Un tono predice comida. Con el entrenamiento, el error retrocede de la comida al tono, como el disparo de las neuronas dopaminérgicas. Cuando se omite la comida, el error cae en el momento en que debía llegar.</translation>
    </message>
    <message>
        <source>Early, late and omitted reward</source>
        <translation>Recompensa temprana, tardía y omitida</translation>
    </message>
    <message>
        <source>After training, three probes move or omit the food. A reward at a new time gives a burst, and all three give a dip at the usual time. Dopamine neurons show no dip after an early reward, so this is where the plain delay line fails.</source>
        <translation>Tras el entrenamiento, tres sondeos desplazan u omiten la comida. Una recompensa en un momento nuevo produce un pico, y los tres producen una caída en el momento habitual. Las neuronas dopaminérgicas no muestran caída tras una recompensa temprana, así que aquí falla la línea de retardo simple.</translation>
    </message>
    <message>
        <source>Reward probability</source>
        <translation>Probabilidad de recompensa</translation>
    </message>
    <message>
        <source>Five groups get food with a probability from 0 to 1. The error at the cue grows in proportion to it, while the error at a delivered reward is one minus the probability.</source>
        <translation>Cinco grupos reciben comida con una probabilidad de 0 a 1. El error en la clave crece en proporción a ella, mientras que el error ante una recompensa entregada es uno menos la probabilidad.</translation>
    </message>
    <message>
        <source>A variable delay</source>
        <translation>Una demora variable</translation>
    </message>
    <message>
        <source>Food always comes, but 1 to 3 s after a brief tone. Its moment cannot be predicted, so a large error stays at the food however long training goes on. The error chart is aligned on the food, over 50 subjects.</source>
        <translation>La comida llega siempre, pero de 1 a 3 s después de un tono breve. Su momento no se puede predecir, así que queda un error grande en la comida por mucho que dure el entrenamiento. El gráfico del error está alineado con la comida, sobre 50 sujetos.</translation>
    </message>
    <message>
        <source>Optogenetic unblocking</source>
        <translation>Desbloqueo optogenético</translation>
    </message>
    <message>
        <source>The tone already predicts the food, so an added light is blocked. A laser that adds to the error at the moment of the food lets the light gain value after all.</source>
        <translation>El tono ya predice la comida, así que una luz añadida queda bloqueada. Un láser que se suma al error en el momento de la comida permite que la luz gane valor a pesar de todo.</translation>
    </message>
    <message>
        <source>Fitting photometry</source>
        <translation>Ajuste a fotometría</translation>
    </message>
    <message>
        <source>Mean dopamine in seven mice (Jeong et al. 2022, shared under CC0 with photometry_FLMM), under TD&apos;s dopamine readout. The data give only the cue&apos;s onset: the 2 s cue, the reward 3 s after its onset, the 30 s intervals and the earlier training are assumed. Run the fit on the Analysis tab.</source>
        <translation>Dopamina media de siete ratones (Jeong et al. 2022, compartida bajo CC0 con photometry_FLMM), con la lectura de dopamina de TD. Los datos solo dan el inicio de la clave: la clave de 2 s, la recompensa 3 s después de su inicio, los intervalos de 30 s y el entrenamiento previo son supuestos. Ejecute el ajuste en la pestaña Análisis.</translation>
    </message>
    <message>
        <source>Lesson</source>
        <translation>Lección</translation>
    </message>
    <message>
        <source>Empty project</source>
        <translation>Proyecto vacío</translation>
    </message>
    <message>
        <source>One cue, one outcome and a TD model. Draw a trial on the timeline, or type into the design.</source>
        <translation>Una clave, una consecuencia y un modelo TD. Dibuje un ensayo en la línea de tiempo o escriba en el diseño.</translation>
    </message>
    <message>
        <source>Training and test</source>
        <translation>Entrenamiento y prueba</translation>
    </message>
    <message>
        <source>One group: a cue is paired with an outcome, and then probed.</source>
        <translation>Un grupo: una clave se empareja con una consecuencia y después se sondea.</translation>
    </message>
    <message>
        <source>Discrimination</source>
        <translation>Discriminación</translation>
    </message>
    <message>
        <source>One group: a rewarded and an unrewarded cue in shuffled order, with 20 subjects.</source>
        <translation>Un grupo: una clave recompensada y otra no, en orden aleatorio, con 20 sujetos.</translation>
    </message>
    <message>
        <source>Two groups, two phases and a test</source>
        <translation>Dos grupos, dos fases y una prueba</translation>
    </message>
    <message>
        <source>An experimental and a control group, with TD and Rescorla-Wagner overlaid.</source>
        <translation>Un grupo experimental y otro de control, con TD y Rescorla-Wagner superpuestos.</translation>
    </message>
    <message>
        <source>Experimental</source>
        <translation>Experimental</translation>
    </message>
    <message>
        <source>There is no example “%1”. The examples are %2.</source>
        <translation>No existe el ejemplo «%1». Los ejemplos son %2.</translation>
    </message>
    <message>
        <source>cue</source>
        <translation>clave</translation>
    </message>
    <message>
        <source>reward</source>
        <translation>recompensa</translation>
    </message>
    <message>
        <source># Order matters</source>
        <translation># El orden importa</translation>
    </message>
    <message>
        <source># The Rescorla-Wagner rule</source>
        <translation># La regla de Rescorla-Wagner</translation>
    </message>
    <message>
        <source>Mean reward</source>
        <translation>Recompensa media</translation>
    </message>
    <message>
        <source>Reward</source>
        <translation>Recompensa</translation>
    </message>
    <message>
        <source>Value</source>
        <translation>Valor</translation>
    </message>
    <message>
        <source>punishment</source>
        <translation>castigo</translation>
    </message>
    <message>
        <source># Value is discounted reward</source>
        <translation># El valor es recompensa descontada</translation>
    </message>
    <message>
        <source>Value of the first moment</source>
        <translation>Valor del primer momento</translation>
    </message>
    <message>
        <source>What TD learns</source>
        <translation>Lo que aprende TD</translation>
    </message>
    <message>
        <source># How long is a moment?</source>
        <translation># ¿Cuánto dura un momento?</translation>
    </message>
    <message>
        <source>1981 rule</source>
        <translation>Regla de 1981</translation>
    </message>
    <message>
        <source>TD, no discount</source>
        <translation>TD sin descuento</translation>
    </message>
    <message>
        <source>TD, discounted</source>
        <translation>TD con descuento</translation>
    </message>
    <message>
        <source># Evolution of the rule</source>
        <translation># La evolución de la regla</translation>
    </message>
    <message>
        <source>The same, on log scales</source>
        <translation>Lo mismo, en escalas logarítmicas</translation>
    </message>
    <message>
        <source>Value at the cycle&apos;s start</source>
        <translation>Valor al inicio del ciclo</translation>
    </message>
    <message>
        <source>Cycle</source>
        <translation>Ciclo</translation>
    </message>
    <message>
        <source>TD(0)</source>
        <translation>TD(0)</translation>
    </message>
    <message>
        <source># Can so simple a rule do anything useful?</source>
        <translation># ¿Puede hacer algo útil una regla tan simple?</translation>
    </message>
    <message>
        <source>TD(0) rate α</source>
        <translation>Tasa α de TD(0)</translation>
    </message>
    <message>
        <source>Monte-Carlo rate α</source>
        <translation>Tasa α de Monte-Carlo</translation>
    </message>
    <message>
        <source>Steps to reach the goal</source>
        <translation>Pasos hasta la meta</translation>
    </message>
    <message>
        <source>1. Order matters</source>
        <translation>1. El orden importa</translation>
    </message>
    <message>
        <source>A cue gains value only if it comes before the reward. Three rules agree, and one is blind to it.</source>
        <translation>Una clave solo gana valor si precede a la recompensa. Tres reglas coinciden, y una es ciega a ello.</translation>
    </message>
    <message>
        <source>2. Rescorla-Wagner</source>
        <translation>2. Rescorla-Wagner</translation>
    </message>
    <message>
        <source>Value moves a share of the way towards each reward, and so settles on their mean.</source>
        <translation>El valor recorre una fracción del camino hacia cada recompensa, y así se estabiliza en su media.</translation>
    </message>
    <message>
        <source>3. Value is discounted reward</source>
        <translation>3. El valor es recompensa descontada</translation>
    </message>
    <message>
        <source>Drag rewards and a punishment through a minute, and see what the present moment is worth.</source>
        <translation>Arrastre recompensas y un castigo a lo largo de un minuto, y vea cuánto vale el momento presente.</translation>
    </message>
    <message>
        <source>4. How long is a moment?</source>
        <translation>4. ¿Cuánto dura un momento?</translation>
    </message>
    <message>
        <source>Watch the TD error travel back from the reward to the cue, one step at a time.</source>
        <translation>Observe cómo el error TD retrocede de la recompensa a la clave, paso a paso.</translation>
    </message>
    <message>
        <source>5. Evolution of the rule</source>
        <translation>5. La evolución de la regla</translation>
    </message>
    <message>
        <source>When rewards never end, why the rule needed a reward term and then a discount.</source>
        <translation>Por qué, cuando las recompensas no terminan, la regla necesitó un término de recompensa y luego un descuento.</translation>
    </message>
    <message>
        <source>6. Can it do anything useful?</source>
        <translation>6. ¿Puede hacer algo útil?</translation>
    </message>
    <message>
        <source>TD(0) and Monte-Carlo agents learn the same maze, side by side.</source>
        <translation>Agentes TD(0) y Monte-Carlo aprenden el mismo laberinto, lado a lado.</translation>
    </message>
    <message>
        <source>Planning %1</source>
        <translation>Planificación %1</translation>
    </message>
    <message>
        <source>Random walk</source>
        <translation>Paseo aleatorio</translation>
    </message>
    <message>
        <source>Five cells, a coin toss at each, and a reward only at the right end. The true values are 1/6 to 5/6, and TD(0) nears them sooner than Monte-Carlo.</source>
        <translation>Cinco casillas, una moneda al aire en cada una y recompensa solo en el extremo derecho. Los valores reales van de 1/6 a 5/6, y TD(0) se acerca a ellos antes que Monte-Carlo.</translation>
    </message>
    <message>
        <source>Dyna maze</source>
        <translation>Laberinto de Dyna</translation>
    </message>
    <message>
        <source>Replaying remembered moves finds the short way in three episodes, where learning from real ones alone takes about 25.</source>
        <translation>Repasar movimientos recordados permite hallar el camino corto en tres episodios, mientras que aprender solo de los reales lleva unos 25.</translation>
    </message>
    <message>
        <source>Windy gridworld</source>
        <translation>Cuadrícula con viento</translation>
    </message>
    <message>
        <source>A wind blows the agent upwards in the middle columns. The shortest way, 15 steps, goes past the goal and comes back.</source>
        <translation>El viento empuja al agente hacia arriba en las columnas centrales. El camino más corto, de 15 pasos, pasa de largo la meta y vuelve.</translation>
    </message>
    <message>
        <source>Cliff walking</source>
        <translation>Paseo por el acantilado</translation>
    </message>
    <message>
        <source>Q-learning finds the shortest way, along the edge, and now and then explores itself off it. Sarsa allows for its own slips, keeps clear, and earns more.</source>
        <translation>Q-learning halla el camino más corto, junto al borde, y de vez en cuando se cae al explorar. Sarsa cuenta con sus propios tropiezos, se mantiene lejos y gana más.</translation>
    </message>
    <message>
        <source>Pre-exposed</source>
        <translation>Preexpuesto</translation>
    </message>
    <message>
        <source>Novel</source>
        <translation>Nuevo</translation>
    </message>
    <message>
        <source>Pre-exposure</source>
        <translation>Preexposición</translation>
    </message>
    <message>
        <source>box A</source>
        <translation>caja A</translation>
    </message>
    <message>
        <source>box B</source>
        <translation>caja B</translation>
    </message>
    <message>
        <source>Filled gap</source>
        <translation>Intervalo relleno</translation>
    </message>
    <message>
        <source>B alone</source>
        <translation>B sola</translation>
    </message>
    <message>
        <source>Egger-Miller</source>
        <translation>Egger-Miller</translation>
    </message>
    <message>
        <source>Primacy</source>
        <translation>Primacía</translation>
    </message>
    <message>
        <source>Pretraining</source>
        <translation>Preentrenamiento</translation>
    </message>
    <message>
        <source>long A</source>
        <translation>A larga</translation>
    </message>
    <message>
        <source>Always rewarded</source>
        <translation>Recompensa siempre</translation>
    </message>
    <message>
        <source>90% rewarded</source>
        <translation>Recompensa al 90%</translation>
    </message>
    <message>
        <source>odour</source>
        <translation>olor</translation>
    </message>
    <message>
        <source>water</source>
        <translation>agua</translation>
    </message>
    <message>
        <source>Extra rewards</source>
        <translation>Recompensas extra</translation>
    </message>
    <message>
        <source>Degradation</source>
        <translation>Degradación</translation>
    </message>
    <message>
        <source>Latent inhibition</source>
        <translation>Inhibición latente</translation>
    </message>
    <message>
        <source>A tone that has long meant nothing is slow to condition. Rescorla-Wagner learns nothing from pre-exposure. Under Pearce-Kaye-Hall the tone loses attention, and under the Kalman filter it loses uncertainty.</source>
        <translation>Un tono que durante mucho tiempo no ha significado nada tarda en condicionarse. Rescorla-Wagner no aprende nada de la preexposición. Con Pearce-Kaye-Hall el tono pierde atención, y con el filtro de Kalman pierde incertidumbre.</translation>
    </message>
    <message>
        <source>Backward blocking</source>
        <translation>Bloqueo hacia atrás</translation>
    </message>
    <message>
        <source>Renewal</source>
        <translation>Renovación</translation>
    </message>
    <message>
        <source>Extinction in a second box is put down to a new latent cause, so the response returns in full in the first box. Under Rescorla-Wagner, where the second box becomes an inhibitor, only part of it does.</source>
        <translation>La extinción en una segunda caja se atribuye a una nueva causa latente, así que la respuesta reaparece por completo en la primera. Con Rescorla-Wagner, donde la segunda caja se vuelve inhibidora, solo reaparece en parte.</translation>
    </message>
    <message>
        <source>Timing effects of Sutton and Barto</source>
        <translation>Efectos temporales de Sutton y Barto</translation>
    </message>
    <message>
        <source>Filling the gap with B strengthens A. A longer, earlier A takes most of B&apos;s strength (Egger and Miller), even when B was trained first (primacy). No trial-level rule tells these groups apart by their timing.</source>
        <translation>Rellenar el intervalo con B fortalece a A. Una A más larga y temprana se lleva casi toda la fuerza de B (Egger y Miller), aunque B se haya entrenado antes (primacía). Ninguna regla por ensayos distingue estos grupos por sus tiempos.</translation>
    </message>
    <message>
        <source>Three representations of time</source>
        <translation>Tres representaciones del tiempo</translation>
    </message>
    <message>
        <source>TD with the values of Ludvig, Sutton and Kehoe&apos;s 2012 program. A delay line rises exponentially to the outcome, a presence feature is nearly flat, and microstimuli come close to the delay line.</source>
        <translation>TD con los valores del programa de Ludvig, Sutton y Kehoe de 2012. Una línea de retardo sube exponencialmente hasta la consecuencia, un rasgo de presencia es casi plano, y los microestímulos se acercan a la línea de retardo.</translation>
    </message>
    <message>
        <source>Hidden-state timing</source>
        <translation>Tiempo y estados ocultos</translation>
    </message>
    <message>
        <source>Water comes 1.2 to 2.8 s after an odour. If it always comes, a late reward surprises least. If it is sometimes omitted, a subject that infers a hidden state gives up, and a late reward surprises most.</source>
        <translation>El agua llega de 1.2 a 2.8 s después de un olor. Si llega siempre, una recompensa tardía es la que menos sorprende. Si a veces se omite, un sujeto que infiere un estado oculto deja de esperarla, y una recompensa tardía es la que más sorprende.</translation>
    </message>
    <message>
        <source>Degraded contingency</source>
        <translation>Contingencia degradada</translation>
    </message>
    <message>
        <source>The tone always predicts sucrose, and then extra rewards come between trials. Under TD with no context, the tone keeps its response. Under ANCCR the tone now precedes few of the rewards, and its dopamine response falls.</source>
        <translation>El tono siempre predice sacarosa, y después llegan recompensas extra entre ensayos. Con TD sin contexto, el tono conserva su respuesta. Con ANCCR, el tono precede ahora a pocas de las recompensas, y su respuesta de dopamina disminuye.</translation>
    </message>
    <message>
        <source>Partial reinforcement</source>
        <translation>Reforzamiento parcial</translation>
    </message>
    <message>
        <source>Overshadowing and blocking</source>
        <translation>Ensombrecimiento y bloqueo</translation>
    </message>
    <message>
        <source>Relative validity</source>
        <translation>Validez relativa</translation>
    </message>
    <message>
        <source>Superconditioning</source>
        <translation>Supercondicionamiento</translation>
    </message>
    <message>
        <source>Unblocking</source>
        <translation>Desbloqueo</translation>
    </message>
    <message>
        <source>Biconditional discrimination</source>
        <translation>Discriminación bicondicional</translation>
    </message>
    <message>
        <source>Feature-negative discrimination</source>
        <translation>Discriminación de rasgo negativo</translation>
    </message>
    <message>
        <source>Feature-positive discrimination</source>
        <translation>Discriminación de rasgo positivo</translation>
    </message>
    <message>
        <source>Negative patterning, common cue</source>
        <translation>Patrón negativo, clave común</translation>
    </message>
    <message>
        <source>Negative patterning, three cues</source>
        <translation>Patrón negativo, tres claves</translation>
    </message>
    <message>
        <source>Positive patterning</source>
        <translation>Patrón positivo</translation>
    </message>
    <message>
        <source>Simple discrimination</source>
        <translation>Discriminación simple</translation>
    </message>
    <message>
        <source>Extinction after partial reinforcement</source>
        <translation>Extinción tras reforzamiento parcial</translation>
    </message>
    <message>
        <source>Adding and removing cues</source>
        <translation>Adición y retirada de claves</translation>
    </message>
    <message>
        <source>External and conditioned inhibition</source>
        <translation>Inhibición externa y condicionada</translation>
    </message>
    <message>
        <source>Sensory preconditioning</source>
        <translation>Precondicionamiento sensorial</translation>
    </message>
    <message>
        <source>Extinction of inhibition</source>
        <translation>Extinción de la inhibición</translation>
    </message>
    <message>
        <source>Latent inhibition and context</source>
        <translation>Inhibición latente y contexto</translation>
    </message>
    <message>
        <source>Outcome pre-exposure</source>
        <translation>Preexposición a la consecuencia</translation>
    </message>
    <message>
        <source>External disinhibition</source>
        <translation>Desinhibición externa</translation>
    </message>
    <message>
        <source>Recovery from latent inhibition</source>
        <translation>Recuperación de la inhibición latente</translation>
    </message>
    <message>
        <source>Recovery from overshadowing</source>
        <translation>Recuperación del ensombrecimiento</translation>
    </message>
    <message>
        <source>Reinstatement</source>
        <translation>Reinstauración</translation>
    </message>
    <message>
        <source>Spontaneous recovery</source>
        <translation>Recuperación espontánea</translation>
    </message>
    <message>
        <source>Reacquisition</source>
        <translation>Readquisición</translation>
    </message>
    <message>
        <source>A calmr design holds no timings or parameters. Each period lasts 1 s, with 1 s between periods and 30 s between trials.</source>
        <translation>Un diseño de calmr no contiene tiempos ni parámetros. Cada periodo dura 1 s, con 1 s entre periodos y 30 s entre ensayos.</translation>
    </message>
    <message>
        <source>Names here do not differ by case alone, so %1 is %2.</source>
        <translation>Aquí los nombres no se distinguen solo por las mayúsculas, así que %1 es %2.</translation>
    </message>
    <message>
        <source>Variants such as (A_lo) are one stimulus. Give each its intensity as the event&apos;s magnitude.</source>
        <translation>Las variantes como (A_lo) son un solo estímulo. Dé a cada una su intensidad como magnitud del evento.</translation>
    </message>
    <message>
        <source>each ( needs its own ), before the next (, &gt; or /.</source>
        <translation>cada ( necesita su ), antes del siguiente (, &gt; o /.</translation>
    </message>
    <message>
        <source>a pair of brackets has no name in it.</source>
        <translation>hay unos paréntesis sin nombre dentro.</translation>
    </message>
    <message>
        <source>calmr has no + or -. Write an outcome as a stimulus, as in 10A&gt;(US).</source>
        <translation>calmr no tiene + ni -. Escriba la consecuencia como un estímulo, como en 10A&gt;(US).</translation>
    </message>
    <message>
        <source>“%1” is not a stimulus. A stimulus is a letter, or a name in brackets.</source>
        <translation>«%1» no es un estímulo. Un estímulo es una letra o un nombre entre paréntesis.</translation>
    </message>
    <message>
        <source>a period has the same stimulus twice.</source>
        <translation>un periodo tiene dos veces el mismo estímulo.</translation>
    </message>
    <message>
        <source>it must start with a count from 1 to %1.</source>
        <translation>debe empezar por una cantidad de 1 a %1.</translation>
    </message>
    <message>
        <source>a probe has one #.</source>
        <translation>un sondeo lleva un solo #.</translation>
    </message>
    <message>
        <source>it has no stimuli.</source>
        <translation>no tiene estímulos.</translation>
    </message>
    <message>
        <source>in “%1”, %2</source>
        <translation>en «%1», %2</translation>
    </message>
    <message>
        <source>there are no trials for the ! to shuffle.</source>
        <translation>no hay ensayos que el ! pueda ordenar al azar.</translation>
    </message>
    <message>
        <source>a calmr design needs a header that names every phase, above one row for each group.</source>
        <translation>un diseño de calmr necesita un encabezado que nombre todas las fases, sobre una fila por grupo.</translation>
    </message>
    <message>
        <source>line %1: there is already a group “%2”. Give each group one row.</source>
        <translation>línea %1: ya existe el grupo «%2». Use una sola fila por grupo.</translation>
    </message>
    <message>
        <source>line %1, column %2: %3</source>
        <translation>línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>it has over %1 values, which is the limit.</source>
        <translation>supera el límite de %1 valores.</translation>
    </message>
    <message>
        <source>this is beyond the limit of %1.</source>
        <translation>esto supera el límite de %1.</translation>
    </message>
    <message>
        <source>there are no values below the header.</source>
        <translation>no hay valores bajo el encabezado.</translation>
    </message>
    <message>
        <source>say whether the columns from %1 to %2 are trials, blocks, times, or samples at some rate.</source>
        <translation>indique si las columnas de %1 a %2 son ensayos, bloques, tiempos o muestras a cierta frecuencia.</translation>
    </message>
    <message>
        <source>a %1 must be a whole number, not %2.</source>
        <translation>%1 debe ser un número entero, no %2.</translation>
    </message>
    <message>
        <source>this cell is empty.</source>
        <translation>esta celda está vacía.</translation>
    </message>
    <message>
        <source>it holds no table.</source>
        <translation>no contiene ninguna tabla.</translation>
    </message>
    <message>
        <source>no row names the columns %1.</source>
        <translation>ninguna fila nombra las columnas %1.</translation>
    </message>
    <message>
        <source>line %1: there are %2 cells, but the header has %3. A cell that holds the separator must be in quotes.</source>
        <translation>línea %1: hay %2 celdas, pero el encabezado tiene %3. Una celda que contenga el separador debe ir entre comillas.</translation>
    </message>
    <message>
        <source>line %1: a quotation mark is never closed.</source>
        <translation>línea %1: hay unas comillas sin cerrar.</translation>
    </message>
    <message>
        <source>the header has the unit “%1”. Times can be in s, ms or min.</source>
        <translation>el encabezado tiene la unidad «%1». Los tiempos pueden estar en s, ms o min.</translation>
    </message>
    <message>
        <source>“%1” could have decimals or thousands. Write numbers with one decimal mark throughout, and no thousands separator.</source>
        <translation>«%1» podría tener decimales o miles. Escriba los números siempre con el mismo separador decimal y sin separador de miles.</translation>
    </message>
    <message>
        <source>“%1” is not a number.</source>
        <translation>«%1» no es un número.</translation>
    </message>
    <message>
        <source>there are no events below the header.</source>
        <translation>no hay eventos bajo el encabezado.</translation>
    </message>
    <message>
        <source>a time must be from 0 to %1 s, not %2.</source>
        <translation>un tiempo debe ser de 0 a %1 s, no %2.</translation>
    </message>
    <message>
        <source>“%1” is not one of %2.</source>
        <translation>«%1» no es ninguno de estos valores: %2.</translation>
    </message>
    <message>
        <source>write 1 for yes or 0 for no, not “%1”.</source>
        <translation>escriba 1 para sí o 0 para no, en lugar de «%1».</translation>
    </message>
    <message>
        <source>each row needs its trial&apos;s number, a whole number.</source>
        <translation>cada fila necesita el número de su ensayo, un entero.</translation>
    </message>
    <message>
        <source>the trial numbers of phases “%1” and “%2” are mixed. A phase is one unbroken run of trials.</source>
        <translation>los números de ensayo de las fases «%1» y «%2» están mezclados. Una fase es una serie ininterrumpida de ensayos.</translation>
    </message>
    <message>
        <source>the groups meet the phases in different orders. Name the phases by their place instead, such as 1 and 2.</source>
        <translation>los grupos pasan por las fases en distinto orden. Nombre las fases por su posición, como 1 y 2.</translation>
    </message>
    <message>
        <source>%1 is of another kind on another line.</source>
        <translation>%1 es de otra clase en otra línea.</translation>
    </message>
    <message>
        <source>there is no stimulus “%1” to be an outcome. The stimuli are %2.</source>
        <translation>no existe un estímulo «%1» que pueda ser consecuencia. Los estímulos son %2.</translation>
    </message>
    <message>
        <source>trial %1 has another %2 on another line.</source>
        <translation>el ensayo %1 tiene otro valor de %2 en otra línea.</translation>
    </message>
    <message>
        <source>two events of %1 overlap in trial %2.</source>
        <translation>dos eventos de %1 se solapan en el ensayo %2.</translation>
    </message>
    <message>
        <source>a background outcome is an instant, before the next trial starts.</source>
        <translation>una consecuencia de fondo es un instante, anterior al inicio del ensayo siguiente.</translation>
    </message>
    <message>
        <source>%1 passes the end of trial %2, at %3.</source>
        <translation>%1 sobrepasa el fin del ensayo %2, en t = %3.</translation>
    </message>
    <message>
        <source>line %1: the array goes on at position %2, where %3 is due.</source>
        <translation>línea %1: la matriz continúa en la posición %2, donde se esperaba %3.</translation>
    </message>
    <message>
        <source>line %1: “%2” is not a number.</source>
        <translation>línea %1: «%2» no es un número.</translation>
    </message>
    <message>
        <source>it has no line “Start Date:”, as a Med-PC file does.</source>
        <translation>no tiene la línea «Start Date:» propia de un archivo de Med-PC.</translation>
    </message>
    <message>
        <source>choose one of its sessions: %1.</source>
        <translation>elija una de sus sesiones: %1.</translation>
    </message>
    <message>
        <source>say which arrays hold the times and the codes. Its arrays, with their lengths, are %1.</source>
        <translation>indique qué matrices contienen los tiempos y los códigos. Sus matrices, con sus longitudes, son %1.</translation>
    </message>
    <message>
        <source>say how long one tick of its times is, such as 0.01 s.</source>
        <translation>indique cuánto dura un tic de sus tiempos, por ejemplo 0.01 s.</translation>
    </message>
    <message>
        <source>it has %1 times in %2, but %3 codes in %4.</source>
        <translation>tiene %1 tiempos en %2, pero %3 códigos en %4.</translation>
    </message>
    <message>
        <source>line %1: a time must be from 0 to %2 s, not %3.</source>
        <translation>línea %1: un tiempo debe ser de 0 a %2 s, no %3.</translation>
    </message>
    <message>
        <source>%1 throughout</source>
        <translation>%1 en todo momento</translation>
    </message>
    <message>
        <source>%1 at %2</source>
        <translation>%1 en t = %2</translation>
    </message>
    <message>
        <source>%1 at %2 from the onset of %3</source>
        <translation>%1 a %2 del inicio de %3</translation>
    </message>
    <message>
        <source>%1 at %2 from the end of %3</source>
        <translation>%1 a %2 del fin de %3</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <translation>%1 durante %2</translation>
    </message>
    <message>
        <source>magnitude %1</source>
        <translation>magnitud %1</translation>
    </message>
    <message>
        <source>probability %1</source>
        <translation>probabilidad %1</translation>
    </message>
    <message>
        <source>%1 (%2)</source>
        <translation>%1 (%2)</translation>
    </message>
    <message>
        <source>outcome</source>
        <translation>consecuencia</translation>
    </message>
    <message>
        <source>context</source>
        <translation>contexto</translation>
    </message>
    <message>
        <source>stimulation</source>
        <translation>estimulación</translation>
    </message>
    <message>
        <source>replacing the error</source>
        <translation>en sustitución del error</translation>
    </message>
    <message>
        <source>added to the error</source>
        <translation>sumada al error</translation>
    </message>
    <message>
        <source>The stimuli were %1.</source>
        <translation>Los estímulos fueron %1.</translation>
    </message>
    <message>
        <source>Trials of type %1 lasted %2, with no events.</source>
        <translation>Los ensayos de tipo %1 duraron %2, sin eventos.</translation>
    </message>
    <message>
        <source>Trials of type %1 lasted %2, with %3.</source>
        <translation>Los ensayos de tipo %1 duraron %2, con %3.</translation>
    </message>
    <message>
        <source>in phase %1, %2</source>
        <translation>en la fase %1, %2</translation>
    </message>
    <message>
        <source>Group %1 received, %2.</source>
        <translation>El grupo %1 recibió, %2.</translation>
    </message>
    <message>
        <source>%1 for %2</source>
        <comment>a value, and what it applies to</comment>
        <translation>%1 para %2</translation>
    </message>
    <message>
        <source>Simulations were run in Cuebook %1 with a time step of %2 and random seed %3.</source>
        <translation>Las simulaciones se ejecutaron en Cuebook %1 con un paso de tiempo de %2 y la semilla aleatoria %3.</translation>
    </message>
    <message>
        <source>Each group had one subject.</source>
        <translation>Cada grupo tuvo un sujeto.</translation>
    </message>
    <message>
        <source>Each group had %1 subjects; results are means, and bands and error bars are one standard error.</source>
        <translation>Cada grupo tuvo %1 sujetos; los resultados son medias, y las bandas y barras de error indican un error estándar.</translation>
    </message>
    <message>
        <source>Parameter</source>
        <translation>Parámetro</translation>
    </message>
    <message>
        <source>Default</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>Values</source>
        <translation>Valores</translation>
    </message>
    <message>
        <source>Meaning</source>
        <translation>Significado</translation>
    </message>
    <message>
        <source>Real-time.</source>
        <translation>En tiempo real.</translation>
    </message>
    <message>
        <source>Trial-level.</source>
        <translation>Por ensayos.</translation>
    </message>
    <message>
        <source>After %1</source>
        <translation>Según %1</translation>
    </message>
    <message>
        <source>Source: %1</source>
        <translation>Fuente: %1</translation>
    </message>
    <message>
        <source>Shared parameters: %1.</source>
        <translation>Parámetros compartidos: %1.</translation>
    </message>
    <message>
        <source>- Preset `%1`. %2</source>
        <translation>- Preajuste `%1`. %2</translation>
    </message>
    <message>
        <source>Output</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Table</source>
        <translation>Tabla</translation>
    </message>
    <message>
        <source>Model reference</source>
        <translation>Referencia de modelos</translation>
    </message>
    <message>
        <source>Shared parameters</source>
        <translation>Parámetros compartidos</translation>
    </message>
    <message>
        <source>the default is for steps of 0.1 s</source>
        <translation>el valor por defecto es para pasos de 0.1 s</translation>
    </message>
    <message>
        <source>can be set per stimulus</source>
        <translation>se puede fijar por estímulo</translation>
    </message>
    <message>
        <source>with %1=%2</source>
        <translation>con %1=%2</translation>
    </message>
    <message>
        <source>at steps of %1</source>
        <translation>con pasos de %1</translation>
    </message>
    <message>
        <source>%1: %2.</source>
        <translation>%1: %2.</translation>
    </message>
    <message>
        <source>the defaults</source>
        <translation>los valores por defecto</translation>
    </message>
    <message>
        <source>In %1</source>
        <translation>En %1</translation>
    </message>
    <message>
        <source>Two groups are called “%1”, so the later one is “%2”.</source>
        <translation>Dos grupos se llaman «%1», así que el segundo pasa a ser «%2».</translation>
    </message>
    <message>
        <source>As in PALMS, a /cc group does not use the value given for %1.</source>
        <translation>Como en PALMS, un grupo /cc no usa el valor indicado para %1.</translation>
    </message>
    <message>
        <source>As in PALMS, %1_%2 is ignored, since its cue is not in capitals.</source>
        <translation>Como en PALMS, se ignora %1_%2, porque su clave no está en mayúsculas.</translation>
    </message>
    <message>
        <source>The hybrid&apos;s σ follows the size of the error, as on PALMS&apos;s formula sheet. PALMS&apos;s program uses the signed error, so results differ after overprediction.</source>
        <translation>La σ del híbrido sigue el tamaño del error, como en la hoja de fórmulas de PALMS. El programa de PALMS usa el error con signo, así que los resultados difieren tras una predicción excesiva.</translation>
    </message>
    <message>
        <source>Cues with primes or carets start at the common values. PALMS raises those to the length of the cue&apos;s name.</source>
        <translation>Las claves con primas o circunflejos parten de los valores comunes. PALMS los eleva a la longitud del nombre de la clave.</translation>
    </message>
    <message>
        <source>A phase&apos;s own beta also serves excitatory learning on its - trials, where PALMS uses the common one.</source>
        <translation>La beta propia de una fase también rige el aprendizaje excitatorio en sus ensayos -, donde PALMS usa la común.</translation>
    </message>
    <message>
        <source>Each subject keeps its own state after a shuffled phase. PALMS averages the states, so later means can differ slightly.</source>
        <translation>Cada sujeto conserva su propio estado tras una fase en orden aleatorio. PALMS promedia los estados, así que las medias posteriores pueden diferir un poco.</translation>
    </message>
    <message>
        <source>no line holds a group with trials, such as Blocking|20A+|20AB+.</source>
        <translation>ninguna línea contiene un grupo con ensayos, como Bloqueo|20A+|20AB+.</translation>
    </message>
    <message>
        <source>“%1” is taken as it reads, which PALMS does not do.</source>
        <translation>«%1» se interpreta tal como está escrito, cosa que PALMS no hace.</translation>
    </message>
    <message>
        <source>%1 must be a number, not “%2”.</source>
        <translation>%1 debe ser un número, no «%2».</translation>
    </message>
    <message>
        <source>There is no model “%1”. The models are %2.</source>
        <translation>No existe el modelo «%1». Los modelos son %2.</translation>
    </message>
    <message>
        <source>“%1” must be KEY=VALUE, with a semicolon before the next.</source>
        <translation>«%1» debe ser NOMBRE=VALOR, con un punto y coma antes del siguiente.</translation>
    </message>
    <message>
        <source>PALMS has no setting “%1”.</source>
        <translation>PALMS no tiene la opción «%1».</translation>
    </message>
    <message>
        <source>Line %1 has no phases, and is passed over.</source>
        <translation>La línea %1 no tiene fases y se omite.</translation>
    </message>
    <message>
        <source>a group&apos;s name can end in /cc, but not in “/%1”.</source>
        <translation>el nombre de un grupo puede terminar en /cc, pero no en «/%1».</translation>
    </message>
    <message>
        <source>line %1, phase %2: %3</source>
        <translation>línea %1, fase %2: %3</translation>
    </message>
    <message>
        <source>a phase can set beta and lambda, but not “%1”.</source>
        <translation>una fase puede fijar beta y lambda, pero no «%1».</translation>
    </message>
    <message>
        <source>“%1” is not a count, cues and +, ++ or -, as in 10AB+.</source>
        <translation>«%1» no es una cantidad, unas claves y +, ++ o -, como en 10AB+.</translation>
    </message>
    <message>
        <source>“%1” is past the limit of %2 trials.</source>
        <translation>«%1» supera el límite de %2 ensayos.</translation>
    </message>
    <message>
        <source>“%1” has the same cue twice.</source>
        <translation>«%1» tiene dos veces la misma clave.</translation>
    </message>
    <message>
        <source>this is beyond the limit of %1 s.</source>
        <translation>esto supera el límite de %1 s.</translation>
    </message>
    <message>
        <source>a duration cannot be negative.</source>
        <translation>una duración no puede ser negativa.</translation>
    </message>
    <message>
        <source>there are no events in it.</source>
        <translation>no contiene eventos.</translation>
    </message>
    <message>
        <source>Series</source>
        <translation>Serie</translation>
    </message>
    <message>
        <source>Standard error</source>
        <translation>Error estándar</translation>
    </message>
    <message>
        <source>Stimulus</source>
        <translation>Estímulo</translation>
    </message>
    <message>
        <source>Onset (s)</source>
        <translation>Inicio (s)</translation>
    </message>
    <message>
        <source>Offset (s)</source>
        <translation>Fin (s)</translation>
    </message>
    <message>
        <source>Earliest onset (s)</source>
        <translation>Inicio más temprano (s)</translation>
    </message>
    <message>
        <source>Latest offset (s)</source>
        <translation>Fin más tardío (s)</translation>
    </message>
    <message>
        <source>Note</source>
        <translation>Nota</translation>
    </message>
    <message>
        <source>Row</source>
        <translation>Fila</translation>
    </message>
    <message>
        <source>Column</source>
        <translation>Columna</translation>
    </message>
    <message>
        <source>Tile</source>
        <translation>Casilla</translation>
    </message>
    <message>
        <source>Plot</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>%1 to %2</source>
        <translation>%1 a %2</translation>
    </message>
    <message>
        <source>%1 is not a shard of a sweep.</source>
        <translation>%1 no es un fragmento de un barrido.</translation>
    </message>
    <message>
        <source>%1 is cut short or was changed.</source>
        <translation>%1 está truncado o se ha modificado.</translation>
    </message>
    <message>
        <source>%1 is foreign: it is shard %2/%3 of another sweep.</source>
        <translation>%1 es ajeno: es el fragmento %2/%3 de otro barrido.</translation>
    </message>
    <message>
        <source>Shard %1 is repeated: %2.</source>
        <translation>El fragmento %1 está repetido: %2.</translation>
    </message>
    <message>
        <source>Shard %1 of %2 is missing.</source>
        <translation>Falta el fragmento %1 de %2.</translation>
    </message>
    <message>
        <source>Shards %1 of %2 are missing.</source>
        <translation>Faltan los fragmentos %1 de %2.</translation>
    </message>
    <message>
        <source>Its events, with their counts, are %1.</source>
        <translation>Sus eventos, con sus recuentos, son %1.</translation>
    </message>
    <message>
        <source>it has no event “%1”. %2</source>
        <translation>no tiene el evento «%1». %2</translation>
    </message>
    <message>
        <source>say which events are cues and which outcomes. %1</source>
        <translation>indique qué eventos son claves y cuáles consecuencias. %1</translation>
    </message>
    <message>
        <source>line %1: %2 starts at %3, and no “%4” ends it.</source>
        <translation>línea %1: %2 empieza en t = %3, y ningún «%4» le pone fin.</translation>
    </message>
    <message>
        <source>its times are on the session&apos;s clock, so say which events begin a trial. %1</source>
        <translation>sus tiempos son del reloj de la sesión, así que indique qué eventos inician un ensayo. %1</translation>
    </message>
    <message>
        <source>Cannot write the spreadsheet: %1</source>
        <translation>No se puede escribir la hoja de cálculo: %1</translation>
    </message>
    <message>
        <source>A spreadsheet holds at most %1 rows. Export this table as CSV.</source>
        <translation>Una hoja de cálculo admite como máximo %1 filas. Exporte esta tabla como CSV.</translation>
    </message>
    <message>
        <source>Starting α</source>
        <translation>α inicial</translation>
    </message>
    <message>
        <source>A cue&apos;s associability before any training.</source>
        <translation>La asociabilidad de una clave antes de todo entrenamiento.</translation>
    </message>
    <message>
        <source>Surprise weight γ</source>
        <translation>Peso de sorpresa γ</translation>
    </message>
    <message>
        <source>How far associability moves towards the size of the latest error.</source>
        <translation>Cuánto se acerca la asociabilidad al tamaño del último error.</translation>
    </message>
    <message>
        <source>Attention rate θE</source>
        <translation>Tasa de atención θE</translation>
    </message>
    <message>
        <source>How fast associability changes when the outcome is underpredicted.</source>
        <translation>Con qué rapidez cambia la asociabilidad cuando se subestima la consecuencia.</translation>
    </message>
    <message>
        <source>Attention rate θI</source>
        <translation>Tasa de atención θI</translation>
    </message>
    <message>
        <source>How fast associability changes when the outcome is overpredicted.</source>
        <translation>Con qué rapidez cambia la asociabilidad cuando se sobrestima la consecuencia.</translation>
    </message>
    <message>
        <source>Associability</source>
        <translation>Asociabilidad</translation>
    </message>
    <message>
        <source>The cue&apos;s α before the trial.</source>
        <translation>La α de la clave antes del ensayo.</translation>
    </message>
    <message>
        <source>Excitatory strength</source>
        <translation>Fuerza excitatoria</translation>
    </message>
    <message>
        <source>Before the trial.</source>
        <translation>Antes del ensayo.</translation>
    </message>
    <message>
        <source>Inhibitory strength</source>
        <translation>Fuerza inhibitoria</translation>
    </message>
    <message>
        <source>the microstimuli last too many steps to fit in memory. Lower decay or microstimuli, or use a longer time step.</source>
        <translation>los microestímulos duran demasiados pasos para caber en la memoria. Reduzca decay o microstimuli, o use un paso de tiempo más largo.</translation>
    </message>
    <message>
        <source>a Kalman filter takes up to %1 weights. Use a longer time step, a shorter memory or microstimuli.</source>
        <translation>un filtro de Kalman admite hasta %1 pesos. Use un paso de tiempo más largo, una memoria más corta o microestímulos.</translation>
    </message>
    <message>
        <source>Diffusion</source>
        <translation>Difusión</translation>
    </message>
    <message>
        <source>The variance by which each weight is believed to drift in a step.</source>
        <translation>La varianza con la que se supone que cada peso deriva en un paso.</translation>
    </message>
    <message>
        <source>The variance by which each weight is believed to drift in a trial.</source>
        <translation>La varianza con la que se supone que cada peso deriva en un ensayo.</translation>
    </message>
    <message>
        <source>Noise</source>
        <translation>Ruido</translation>
    </message>
    <message>
        <source>The variance that outcomes are believed to have round their prediction.</source>
        <translation>La varianza que se supone que tienen las consecuencias en torno a su predicción.</translation>
    </message>
    <message>
        <source>Prior variance</source>
        <translation>Varianza a priori</translation>
    </message>
    <message>
        <source>How uncertain a weight is before training. Set per stimulus, it acts as that cue&apos;s salience.</source>
        <translation>La incertidumbre de un peso antes del entrenamiento. Fijada por estímulo, actúa como la saliencia de esa clave.</translation>
    </message>
    <message>
        <source>group %1</source>
        <translation>grupo %1</translation>
    </message>
    <message>
        <source>phase %1</source>
        <translation>fase %1</translation>
    </message>
    <message>
        <source>%1 trials</source>
        <translation>ensayos %1</translation>
    </message>
    <message>
        <source>%1: the %2 from cue to outcome in %3 is over three times the discount&apos;s timescale of %4 s, so the cue&apos;s onset gains almost no value. A timescale of %2 needs gamma = %5.</source>
        <translation>%1: la demora de %2 entre la clave y la consecuencia en %3 supera el triple de la escala temporal del descuento, de %4 s, así que el inicio de la clave casi no gana valor. Una escala temporal de %2 requiere gamma = %5.</translation>
    </message>
    <message>
        <source>Set the timescale to %1</source>
        <translation>Fijar la escala temporal en %1</translation>
    </message>
    <message>
        <source>a cue&apos;s strength cannot pass 1 under this rule, so it takes outcomes above 1 as never fully predicted. Scale the outcomes to 1 or less.</source>
        <translation>con esta regla la fuerza de una clave no puede pasar de 1, así que las consecuencias mayores que 1 nunca se predicen del todo. Reescale las consecuencias a 1 o menos.</translation>
    </message>
    <message>
        <source>this rule relates every stimulus to every other. It takes up to %1, and there are %2.</source>
        <translation>esta regla relaciona cada estímulo con todos los demás. Admite hasta %1, y hay %2.</translation>
    </message>
    <message>
        <source>%1 cannot be set per stimulus.</source>
        <translation>%1 no se puede fijar por estímulo.</translation>
    </message>
    <message>
        <source>%1 cannot be set per group.</source>
        <translation>%1 no se puede fijar por grupo.</translation>
    </message>
    <message>
        <source>%1 cannot be set per phase.</source>
        <translation>%1 no se puede fijar por fase.</translation>
    </message>
    <message>
        <source>%1 cannot be set per trial type.</source>
        <translation>%1 no se puede fijar por tipo de ensayo.</translation>
    </message>
    <message>
        <source>this version of Cuebook does not have that rule. It stays in the project.</source>
        <translation>esta versión de Cuebook no tiene esa regla. Se mantiene en el proyecto.</translation>
    </message>
    <message>
        <source>this version of Cuebook does not have the parameter “%1”. It stays in the project.</source>
        <translation>esta versión de Cuebook no tiene el parámetro «%1». Se mantiene en el proyecto.</translation>
    </message>
    <message>
        <source>Asymptote λ</source>
        <translation>Asíntota λ</translation>
    </message>
    <message>
        <source>The association that a stimulus of size 1 supports.</source>
        <translation>La asociación que sustenta un estímulo de magnitud 1.</translation>
    </message>
    <message>
        <source>Present rate β</source>
        <translation>Tasa β, presente</translation>
    </message>
    <message>
        <source>Scales learning about a stimulus when it comes.</source>
        <translation>Escala el aprendizaje sobre un estímulo cuando se presenta.</translation>
    </message>
    <message>
        <source>Absent rate β</source>
        <translation>Tasa β, ausente</translation>
    </message>
    <message>
        <source>Scales learning about a stimulus when it does not come.</source>
        <translation>Escala el aprendizaje sobre un estímulo cuando no se presenta.</translation>
    </message>
    <message>
        <source>Prediction</source>
        <translation>Predicción</translation>
    </message>
    <message>
        <source>Of each outcome, where there are several.</source>
        <translation>De cada consecuencia, cuando hay varias.</translation>
    </message>
    <message>
        <source>Association</source>
        <translation>Asociación</translation>
    </message>
    <message>
        <source>From each stimulus to each other, before the trial.</source>
        <translation>De cada estímulo a cada uno de los demás, antes del ensayo.</translation>
    </message>
    <message>
        <source>Dopamine at cue</source>
        <translation>Dopamina en la clave</translation>
    </message>
    <message>
        <source>Dopamine at outcome</source>
        <translation>Dopamina en la consecuencia</translation>
    </message>
    <message>
        <source>Dopamine readout</source>
        <translation>Lectura de dopamina</translation>
    </message>
    <message>
        <source>Strength for each outcome</source>
        <translation>Fuerza por consecuencia</translation>
    </message>
    <message>
        <source>a whole number from %1 to %2</source>
        <translation>un número entero de %1 a %2</translation>
    </message>
    <message>
        <source>a number from %1 to %2</source>
        <translation>un número de %1 a %2</translation>
    </message>
    <message>
        <source>one of %1</source>
        <translation>uno de los valores %1</translation>
    </message>
    <message>
        <source>%1 must be %2, not “%3”.</source>
        <translation>%1 debe ser %2, no «%3».</translation>
    </message>
    <message>
        <source>Off</source>
        <translation>No</translation>
    </message>
    <message>
        <source>On</source>
        <translation>Sí</translation>
    </message>
    <message>
        <source>Defaults</source>
        <translation>Por defecto</translation>
    </message>
    <message>
        <source>%1 et al. %2</source>
        <translation>%1 et al. %2</translation>
    </message>
    <message>
        <source> and </source>
        <translation> y </translation>
    </message>
    <message>
        <source>after %1</source>
        <translation>según %1</translation>
    </message>
    <message>
        <source>Averaging rate α</source>
        <translation>Tasa de promedio α</translation>
    </message>
    <message>
        <source>How fast the averages of what preceded an event, and of the baseline, move. Where it decays, its final value.</source>
        <translation>Con qué rapidez cambian los promedios de lo que precedió a un evento y de la línea base. Si decae, su valor final.</translation>
    </message>
    <message>
        <source>Causal weight rate</source>
        <translation>Tasa del peso causal</translation>
    </message>
    <message>
        <source>How fast the size of what an event causes is learned.</source>
        <translation>Con qué rapidez se aprende la magnitud de lo que causa un evento.</translation>
    </message>
    <message>
        <source>Time constant T</source>
        <translation>Const. de tiempo T</translation>
    </message>
    <message>
        <source>How long an event is remembered. 0 takes it from the mean time between outcomes.</source>
        <translation>Cuánto tiempo se recuerda un evento. Con 0 se toma del tiempo medio entre consecuencias.</translation>
    </message>
    <message>
        <source>s</source>
        <translation>s</translation>
    </message>
    <message>
        <source>Threshold θ</source>
        <translation>Umbral θ</translation>
    </message>
    <message>
        <source>The net contingency above which one event counts as a cause of another.</source>
        <translation>La contingencia neta por encima de la cual un evento cuenta como causa de otro.</translation>
    </message>
    <message>
        <source>Forward weight w</source>
        <translation>Peso prospectivo w</translation>
    </message>
    <message>
        <source>The share of the prospective contingency in the net contingency.</source>
        <translation>La parte de la contingencia prospectiva en la contingencia neta.</translation>
    </message>
    <message>
        <source>Baseline factor k</source>
        <translation>Factor de base k</translation>
    </message>
    <message>
        <source>Omissions are events</source>
        <translation>Omisiones como eventos</translation>
    </message>
    <message>
        <source>An outcome that is due and does not come is an event of its own, written ~US, once the outcome has had a cause.</source>
        <translation>Una consecuencia prevista que no llega es un evento propio, escrito ~US, una vez que la consecuencia ha tenido una causa.</translation>
    </message>
    <message>
        <source>Averaging</source>
        <translation>Promedio</translation>
    </message>
    <message>
        <source>Constant</source>
        <translation>Constante</translation>
    </message>
    <message>
        <source>Decaying</source>
        <translation>Decreciente</translation>
    </message>
    <message>
        <source>Exact mean</source>
        <translation>Media exacta</translation>
    </message>
    <message>
        <source>Starting rate</source>
        <translation>Tasa inicial</translation>
    </message>
    <message>
        <source>The averaging rate before the first event.</source>
        <translation>La tasa de promedio antes del primer evento.</translation>
    </message>
    <message>
        <source>Fall per event</source>
        <translation>Descenso por evento</translation>
    </message>
    <message>
        <source>How fast the averaging rate nears its final value.</source>
        <translation>Con qué rapidez se acerca la tasa de promedio a su valor final.</translation>
    </message>
    <message>
        <source>T per interval</source>
        <translation>T por intervalo</translation>
    </message>
    <message>
        <source>Where T is 0, it is this times the mean time between outcomes in the first phase that has any.</source>
        <translation>Si T es 0, se toma este valor multiplicado por el tiempo medio entre consecuencias en la primera fase que tenga alguna.</translation>
    </message>
    <message>
        <source>Innate meaning b</source>
        <translation>Significado innato b</translation>
    </message>
    <message>
        <source>Of each outcome. A cue has none unless it is given its own.</source>
        <translation>De cada consecuencia. Una clave no lo tiene, salvo que se le dé uno propio.</translation>
    </message>
    <message>
        <source>Meaning adds to dopamine</source>
        <translation>El significado suma dopamina</translation>
    </message>
    <message>
        <source>The authors&apos; second variant.</source>
        <translation>La segunda variante de los autores.</translation>
    </message>
    <message>
        <source>Sampling step</source>
        <translation>Paso de muestreo</translation>
    </message>
    <message>
        <source>The time between samples of the baseline.</source>
        <translation>El tiempo entre muestras de la línea base.</translation>
    </message>
    <message>
        <source>Lowest base rate</source>
        <translation>Tasa base mínima</translation>
    </message>
    <message>
        <source>An event that is rarer than this, per second, predicts nothing.</source>
        <translation>Un evento menos frecuente que esto, por segundo, no predice nada.</translation>
    </message>
    <message>
        <source>Jitter</source>
        <translation>Fluctuación</translation>
    </message>
    <message>
        <source>The SD by which simultaneous events are moved apart. At 0 they come in alphabetical order, cues first.</source>
        <translation>La DE con que se separan los eventos simultáneos. Con 0 llegan en orden alfabético, primero las claves.</translation>
    </message>
    <message>
        <source>For each pair, at the trial&apos;s last event.</source>
        <translation>De cada par, en el último evento del ensayo.</translation>
    </message>
    <message>
        <source>ANCCR</source>
        <translation>ANCCR</translation>
    </message>
    <message>
        <source>Looks back from each outcome for its causes. Dopamine says that an event is a meaningful cause, and is no prediction error.</source>
        <translation>Desde cada consecuencia busca sus causas hacia atrás. La dopamina indica que un evento es una causa significativa, y no es un error de predicción.</translation>
    </message>
    <message>
        <source>Jeong et al. 2022, slow baseline</source>
        <translation>Jeong et al. 2022, línea base lenta</translation>
    </message>
    <message>
        <source>Baseline</source>
        <translation>Línea base</translation>
    </message>
    <message>
        <source>Of each type of event, at the trial&apos;s last event.</source>
        <translation>De cada tipo de evento, en el último evento del ensayo.</translation>
    </message>
    <message>
        <source>Retrospective contingency</source>
        <translation>Contingencia retrospectiva</translation>
    </message>
    <message>
        <source>Prospective contingency</source>
        <translation>Contingencia prospectiva</translation>
    </message>
    <message>
        <source>Net contingency</source>
        <translation>Contingencia neta</translation>
    </message>
    <message>
        <source>Adjusted contingency</source>
        <translation>Contingencia ajustada</translation>
    </message>
    <message>
        <source>Causal weight</source>
        <translation>Peso causal</translation>
    </message>
    <message>
        <source>Comparator (SOCR)</source>
        <translation>Comparador (SOCR)</translation>
    </message>
    <message>
        <source>Cues learn by contiguity and compete only at test. Blocking shows in the response, and extinguishing the rival cue undoes it.</source>
        <translation>Las claves aprenden por contigüidad y solo compiten en la prueba. El bloqueo se ve en la respuesta, y extinguir la clave rival lo deshace.</translation>
    </message>
    <message>
        <source>Salience α</source>
        <translation>Saliencia α</translation>
    </message>
    <message>
        <source>Two stimuli become linked at the product of their saliences.</source>
        <translation>Dos estímulos se enlazan según el producto de sus saliencias.</translation>
    </message>
    <message>
        <source>Extinction ω</source>
        <translation>Extinción ω</translation>
    </message>
    <message>
        <source>How fast links to a stimulus weaken when it does not come.</source>
        <translation>Con qué rapidez se debilitan los enlaces a un estímulo cuando no se presenta.</translation>
    </message>
    <message>
        <source>Comparator weight γ</source>
        <translation>Peso comparador γ</translation>
    </message>
    <message>
        <source>How much the indirect link through a cue counts.</source>
        <translation>Cuánto cuenta el enlace indirecto a través de una clave.</translation>
    </message>
    <message>
        <source>Order</source>
        <comment>first or higher</comment>
        <translation>Orden</translation>
    </message>
    <message>
        <source>How many times over comparators have comparators of their own.</source>
        <translation>Hasta cuántos niveles tienen los comparadores sus propios comparadores.</translation>
    </message>
    <message>
        <source>Switch rate τ</source>
        <translation>Tasa de cambio τ</translation>
    </message>
    <message>
        <source>How fast an indirect link turns from helping to competing.</source>
        <translation>Con qué rapidez pasa un enlace indirecto de ayudar a competir.</translation>
    </message>
    <message>
        <source>Presence weight ρ</source>
        <translation>Peso de presencia ρ</translation>
    </message>
    <message>
        <source>How much a comparator is activated by being there.</source>
        <translation>Cuánto se activa un comparador por estar presente.</translation>
    </message>
    <message>
        <source>Indirect activation</source>
        <translation>Activación indirecta</translation>
    </message>
    <message>
        <source>What the comparators take from the prediction to give the response.</source>
        <translation>Lo que los comparadores restan a la predicción para dar la respuesta.</translation>
    </message>
    <message>
        <source>HeiDI</source>
        <translation>HeiDI</translation>
    </message>
    <message>
        <source>Associations run both ways and form chains. Responding is shared between cue and outcome by how intense each seems, as in calmr.</source>
        <translation>Las asociaciones van en ambos sentidos y forman cadenas. La respuesta se reparte entre clave y consecuencia según lo intensa que parece cada una, como en calmr.</translation>
    </message>
    <message>
        <source>Both how fast a stimulus learns and the association that it supports.</source>
        <translation>Tanto la rapidez con que aprende un estímulo como la asociación que sustenta.</translation>
    </message>
    <message>
        <source>Version</source>
        <translation>Versión</translation>
    </message>
    <message>
        <source>In the 2022 version, a retrieved stimulus passes a chain on only as far as it resembles the real one.</source>
        <translation>En la versión de 2022, un estímulo evocado solo prolonga una cadena en la medida en que se parece al real.</translation>
    </message>
    <message>
        <source>2022 (HD2022)</source>
        <translation>2022 (HD2022)</translation>
    </message>
    <message>
        <source>2020 (HDI2020)</source>
        <translation>2020 (HDI2020)</translation>
    </message>
    <message>
        <source>Perceived salience</source>
        <translation>Saliencia percibida</translation>
    </message>
    <message>
        <source>Of each stimulus, whether present or retrieved.</source>
        <translation>De cada estímulo, presente o evocado.</translation>
    </message>
    <message>
        <source>Response by form</source>
        <translation>Respuesta por forma</translation>
    </message>
    <message>
        <source>The response in the first stimulus&apos;s form to the second as a target. As in calmr, it is 0 for a target that is in the trial.</source>
        <translation>La respuesta con la forma del primer estímulo ante el segundo como objetivo. Como en calmr, es 0 para un objetivo que está en el ensayo.</translation>
    </message>
    <message>
        <source>Kalman filter</source>
        <translation>Filtro de Kalman</translation>
    </message>
    <message>
        <source>Rescorla-Wagner with a belief about its own weights. Uncertain cues learn fast, and news about one cue revises those that it came with.</source>
        <translation>Rescorla-Wagner con una creencia sobre sus propios pesos. Las claves inciertas aprenden rápido, y la información sobre una clave revisa las que la acompañaron.</translation>
    </message>
    <message>
        <source>Gershman 2015</source>
        <translation>Gershman 2015</translation>
    </message>
    <message>
        <source>Variance of the prediction</source>
        <translation>Varianza de la predicción</translation>
    </message>
    <message>
        <source>Covariance</source>
        <translation>Covarianza</translation>
    </message>
    <message>
        <source>Between the weights of each pair of cues, before the trial.</source>
        <translation>Entre los pesos de cada par de claves, antes del ensayo.</translation>
    </message>
    <message>
        <source>Uncertainty</source>
        <translation>Incertidumbre</translation>
    </message>
    <message>
        <source>The variance of the cue&apos;s weight before the trial.</source>
        <translation>La varianza del peso de la clave antes del ensayo.</translation>
    </message>
    <message>
        <source>Latent causes</source>
        <translation>Causas latentes</translation>
    </message>
    <message>
        <source>Sorts trials by their hidden cause. Extinction in a new context opens a new cause and leaves the old one whole, so responding renews.</source>
        <translation>Clasifica los ensayos por su causa oculta. La extinción en un contexto nuevo abre una causa nueva y deja intacta la anterior, así que la respuesta se renueva.</translation>
    </message>
    <message>
        <source>Concentration</source>
        <translation>Concentración</translation>
    </message>
    <message>
        <source>How readily a new cause is supposed. 0 allows only one.</source>
        <translation>Con qué facilidad se supone una causa nueva. 0 solo permite una.</translation>
    </message>
    <message>
        <source>Stickiness</source>
        <translation>Persistencia</translation>
    </message>
    <message>
        <source>Extra prior weight, in trials, for the cause of the last trial.</source>
        <translation>Peso a priori adicional, en ensayos, para la causa del último ensayo.</translation>
    </message>
    <message>
        <source>Most causes</source>
        <translation>Máx. de causas</translation>
    </message>
    <message>
        <source>How many causes there can be.</source>
        <translation>Cuántas causas puede haber.</translation>
    </message>
    <message>
        <source>Cause</source>
        <translation>Causa</translation>
    </message>
    <message>
        <source>The one that took the trial, from 1.</source>
        <translation>Aquella a la que se asignó el ensayo, contando desde 1.</translation>
    </message>
    <message>
        <source>Probability of each cause</source>
        <translation>Probabilidad de cada causa</translation>
    </message>
    <message>
        <source>Given the trial&apos;s cues and outcome.</source>
        <translation>Dadas las claves y la consecuencia del ensayo.</translation>
    </message>
    <message>
        <source>Pearce-Hall associability</source>
        <translation>Asociabilidad de Pearce-Hall</translation>
    </message>
    <message>
        <source>The cue&apos;s σ before the trial.</source>
        <translation>La σ de la clave antes del ensayo.</translation>
    </message>
    <message>
        <source>Le Pelley&apos;s hybrid</source>
        <translation>Híbrido de Le Pelley</translation>
    </message>
    <message>
        <source>Two kinds of attention multiply: Mackintosh&apos;s, for the best predictor, and Pearce and Hall&apos;s, for surprise.</source>
        <translation>Se multiplican dos clases de atención: la de Mackintosh, al mejor predictor, y la de Pearce y Hall, a la sorpresa.</translation>
    </message>
    <message>
        <source>Starting σ</source>
        <translation>σ inicial</translation>
    </message>
    <message>
        <source>A cue&apos;s Pearce-Hall associability before any training.</source>
        <translation>La asociabilidad de Pearce-Hall de una clave antes de todo entrenamiento.</translation>
    </message>
    <message>
        <source>Mackintosh 1975</source>
        <translation>Mackintosh 1975</translation>
    </message>
    <message>
        <source>Attention rate θ</source>
        <translation>Tasa de atención θ</translation>
    </message>
    <message>
        <source>How fast a cue&apos;s associability changes.</source>
        <translation>Con qué rapidez cambia la asociabilidad de una clave.</translation>
    </message>
    <message>
        <source>Attention follows</source>
        <translation>La atención sigue</translation>
    </message>
    <message>
        <source>What a cue must predict well to gain attention: every stimulus, as in calmr, or only the outcomes, as in the classical model.</source>
        <translation>Lo que una clave debe predecir bien para ganar atención: todos los estímulos, como en calmr, o solo las consecuencias, como en el modelo clásico.</translation>
    </message>
    <message>
        <source>All stimuli</source>
        <translation>Todos los estímulos</translation>
    </message>
    <message>
        <source>Outcomes</source>
        <translation>Consecuencias</translation>
    </message>
    <message>
        <source>Target weight γ</source>
        <translation>Peso del objetivo γ</translation>
    </message>
    <message>
        <source>How much it counts to predict this stimulus well.</source>
        <translation>Cuánto cuenta predecir bien este estímulo.</translation>
    </message>
    <message>
        <source>Lowest α</source>
        <translation>α mínima</translation>
    </message>
    <message>
        <source>Associability is raised to this.</source>
        <translation>La asociabilidad no baja de este valor.</translation>
    </message>
    <message>
        <source>Highest α</source>
        <translation>α máxima</translation>
    </message>
    <message>
        <source>Associability is lowered to this.</source>
        <translation>La asociabilidad no pasa de este valor.</translation>
    </message>
    <message>
        <source>Mackintosh, extended</source>
        <translation>Mackintosh ampliado</translation>
    </message>
    <message>
        <source>Attention goes to the cue that predicts best. The cues also share one error, so they can become inhibitors.</source>
        <translation>La atención va a la clave que mejor predice. Las claves comparten además un mismo error, así que pueden volverse inhibidoras.</translation>
    </message>
    <message>
        <source>MLAB</source>
        <translation>MLAB</translation>
    </message>
    <message>
        <source>Rescorla-Wagner with an associability that fades with exposure, and grows while a cue with some strength is still in error.</source>
        <translation>Rescorla-Wagner con una asociabilidad que decae con la exposición y crece mientras una clave con cierta fuerza sigue teniendo error.</translation>
    </message>
    <message>
        <source>Retention d</source>
        <translation>Retención d</translation>
    </message>
    <message>
        <source>What is left of a cue&apos;s associability after a presentation.</source>
        <translation>Lo que queda de la asociabilidad de una clave tras una presentación.</translation>
    </message>
    <message>
        <source>Monte-Carlo</source>
        <translation>Monte-Carlo</translation>
    </message>
    <message>
        <source>Waits for the trial to end, then moves each moment&apos;s value towards the discounted outcome that really followed it.</source>
        <translation>Espera a que termine el ensayo y luego acerca el valor de cada momento a la consecuencia descontada que realmente le siguió.</translation>
    </message>
    <message>
        <source>The share of the error that the presented pattern learns at once.</source>
        <translation>La fracción del error que el patrón presentado aprende de una vez.</translation>
    </message>
    <message>
        <source>Pearce, configural</source>
        <translation>Pearce, configuracional</translation>
    </message>
    <message>
        <source>Learns about whole patterns, and generalises between them by how much they share. It solves patterning, and shows no summation.</source>
        <translation>Aprende sobre patrones completos y generaliza entre ellos según cuánto comparten. Resuelve las discriminaciones de patrones y no muestra sumación.</translation>
    </message>
    <message>
        <source>Salience</source>
        <translation>Saliencia</translation>
    </message>
    <message>
        <source>A stimulus&apos;s weight within a pattern. Only the ratios between stimuli matter.</source>
        <translation>El peso de un estímulo dentro de un patrón. Solo importan las proporciones entre estímulos.</translation>
    </message>
    <message>
        <source>Specificity</source>
        <translation>Especificidad</translation>
    </message>
    <message>
        <source>The higher, the less one pattern generalises to another. At 2, similarity is the product of the two shared proportions.</source>
        <translation>Cuanto mayor es, menos generaliza un patrón a otro. Con 2, la similitud es el producto de las dos proporciones compartidas.</translation>
    </message>
    <message>
        <source>The pattern&apos;s own strength</source>
        <translation>Fuerza propia del patrón</translation>
    </message>
    <message>
        <source>Generalised strength</source>
        <translation>Fuerza generalizada</translation>
    </message>
    <message>
        <source>What the other patterns add to the prediction.</source>
        <translation>Lo que los demás patrones añaden a la predicción.</translation>
    </message>
    <message>
        <source>Pearce-Kaye-Hall</source>
        <translation>Pearce-Kaye-Hall</translation>
    </message>
    <message>
        <source>A cue is learned about to the extent that its consequences were lately surprising. Pre-exposure therefore slows learning.</source>
        <translation>Se aprende sobre una clave en la medida en que sus consecuencias recientes han sido sorprendentes. Por eso la preexposición retrasa el aprendizaje.</translation>
    </message>
    <message>
        <source>Salience S</source>
        <translation>Saliencia S</translation>
    </message>
    <message>
        <source>A cue&apos;s fixed share in the rate of learning.</source>
        <translation>La parte fija de una clave en la tasa de aprendizaje.</translation>
    </message>
    <message>
        <source>Rescorla-Wagner</source>
        <translation>Rescorla-Wagner</translation>
    </message>
    <message>
        <source>The cues of a trial share one error, so they compete for strength. Order and timing play no part.</source>
        <translation>Las claves de un ensayo comparten un mismo error, así que compiten por la fuerza asociativa. El orden y los tiempos no influyen.</translation>
    </message>
    <message>
        <source>PALMS defaults</source>
        <translation>Valores de PALMS</translation>
    </message>
    <message>
        <source>calmr defaults</source>
        <translation>Valores de calmr</translation>
    </message>
    <message>
        <source>Rescorla-Wagner network</source>
        <translation>Red de Rescorla-Wagner</translation>
    </message>
    <message>
        <source>Every stimulus learns to predict every other that comes with it or just after it, as in calmr&apos;s RW1972.</source>
        <translation>Cada estímulo aprende a predecir todos los que llegan con él o justo después, como en RW1972 de calmr.</translation>
    </message>
    <message>
        <source>Sutton-Barto 1981</source>
        <translation>Sutton-Barto 1981</translation>
    </message>
    <message>
        <source>Outcome weight</source>
        <translation>Peso de consecuencia</translation>
    </message>
    <message>
        <source>What an outcome of size 1 adds to the output while it is on.</source>
        <translation>Lo que una consecuencia de magnitud 1 añade a la salida mientras está presente.</translation>
    </message>
    <message>
        <source>Output trace</source>
        <translation>Huella de la salida</translation>
    </message>
    <message>
        <source>What is left of the expected output after one step. 0 expects the last step&apos;s.</source>
        <translation>Lo que queda de la salida esperada tras un paso. Con 0 se espera la del paso anterior.</translation>
    </message>
    <message>
        <source>Scales all learning.</source>
        <translation>Escala todo el aprendizaje.</translation>
    </message>
    <message>
        <source>Sutton-Barto 1990</source>
        <translation>Sutton-Barto 1990</translation>
    </message>
    <message>
        <source>The TD model of classical conditioning, with one weight and one fading trace for each cue.</source>
        <translation>El modelo TD del condicionamiento clásico, con un peso y una huella que decae por cada clave.</translation>
    </message>
    <message>
        <source>Sutton&apos;s 1996 program</source>
        <translation>Código de Sutton, 1996</translation>
    </message>
    <message>
        <source>Ludvig et al. 2012, %1</source>
        <translation>Ludvig et al. 2012, %1</translation>
    </message>
    <message>
        <source>delay line</source>
        <translation>línea de retardo</translation>
    </message>
    <message>
        <source>presence</source>
        <translation>presencia</translation>
    </message>
    <message>
        <source>microstimuli</source>
        <translation>microestímulos</translation>
    </message>
    <message>
        <source>TD(λ)</source>
        <translation>TD(λ)</translation>
    </message>
    <message>
        <source>Learns, moment by moment, the discounted outcome still to come. Its error is the classic model of phasic dopamine.</source>
        <translation>Aprende, momento a momento, la consecuencia descontada por venir. Su error es el modelo clásico de la dopamina fásica.</translation>
    </message>
    <message>
        <source>Traces</source>
        <translation>Huellas</translation>
    </message>
    <message>
        <source>Whether a feature adds to its trace, resets it to its own height, or follows the online λ-return exactly.</source>
        <translation>Si un rasgo se suma a su huella, la restablece a su propia altura o sigue exactamente el retorno λ en línea.</translation>
    </message>
    <message>
        <source>Accumulating</source>
        <translation>Acumulativas</translation>
    </message>
    <message>
        <source>Replacing</source>
        <translation>De reemplazo</translation>
    </message>
    <message>
        <source>True online</source>
        <translation>En línea exactas</translation>
    </message>
    <message>
        <source>TD 1981, simplified</source>
        <translation>TD 1981, simplificada</translation>
    </message>
    <message>
        <source>The first temporal-difference rule, without its stimulus traces. An outcome fixes the value, and nothing is discounted.</source>
        <translation>La primera regla de diferencias temporales, sin sus huellas de estímulo. Una consecuencia fija el valor, y no se descuenta nada.</translation>
    </message>
    <message>
        <source>Average-reward TD</source>
        <translation>TD de recompensa media</translation>
    </message>
    <message>
        <source>Values a moment by how much better it is than the long-run rate of reward, which has been linked to tonic dopamine.</source>
        <translation>Valora un momento por cuánto supera la tasa de recompensa a largo plazo, que se ha relacionado con la dopamina tónica.</translation>
    </message>
    <message>
        <source>Rate for ρ</source>
        <translation>Tasa de ρ</translation>
    </message>
    <message>
        <source>How far the average reward moves on each step.</source>
        <translation>Cuánto cambia la recompensa media en cada paso.</translation>
    </message>
    <message>
        <source>ρ follows</source>
        <translation>ρ sigue</translation>
    </message>
    <message>
        <source>Whether the average learns from the rewards themselves, or from the TD error.</source>
        <translation>Si la media aprende de las propias recompensas o del error TD.</translation>
    </message>
    <message>
        <source>Rewards</source>
        <translation>Recompensas</translation>
    </message>
    <message>
        <source>Errors</source>
        <translation>Errores</translation>
    </message>
    <message>
        <source>Average reward per second</source>
        <translation>Recompensa media por segundo</translation>
    </message>
    <message>
        <source>At the trial&apos;s start.</source>
        <translation>Al inicio del ensayo.</translation>
    </message>
    <message>
        <source>ρ over the time step.</source>
        <translation>ρ dividida por el paso de tiempo.</translation>
    </message>
    <message>
        <source>Belief-state TD</source>
        <translation>TD con estados de creencia</translation>
    </message>
    <message>
        <source>Infers whether an outcome is still to come, from the delays and omissions in its protocol, and learns the value of that belief.</source>
        <translation>Infiere si aún está por llegar una consecuencia, a partir de las demoras y omisiones de su protocolo, y aprende el valor de esa creencia.</translation>
    </message>
    <message>
        <source>Starkweather et al. 2017</source>
        <translation>Starkweather et al. 2017</translation>
    </message>
    <message>
        <source>Belief that an outcome is coming</source>
        <translation>Creencia de que llega una consecuencia</translation>
    </message>
    <message>
        <source>1 less the belief in the state between trials.</source>
        <translation>1 menos la creencia en el estado entre ensayos.</translation>
    </message>
    <message>
        <source>Distributional TD</source>
        <translation>TD distribucional</translation>
    </message>
    <message>
        <source>Optimistic and pessimistic channels weigh good and bad news differently, and together learn the spread of the outcomes.</source>
        <translation>Canales optimistas y pesimistas ponderan de forma distinta las buenas y las malas noticias, y juntos aprenden la dispersión de las consecuencias.</translation>
    </message>
    <message>
        <source>Channels</source>
        <translation>Canales</translation>
    </message>
    <message>
        <source>How many there are. Their optimism τ is spread evenly between 0 and 1.</source>
        <translation>Cuántos hay. Su optimismo τ se reparte uniformemente entre 0 y 1.</translation>
    </message>
    <message>
        <source>Code</source>
        <translation>Código</translation>
    </message>
    <message>
        <source>Whether a channel learns from the error&apos;s size, and finds an expectile, or only from its sign, and finds a quantile.</source>
        <translation>Si un canal aprende del tamaño del error y halla un expectil, o solo de su signo y halla un cuantil.</translation>
    </message>
    <message>
        <source>Expectiles</source>
        <translation>Expectiles</translation>
    </message>
    <message>
        <source>Quantiles</source>
        <translation>Cuantiles</translation>
    </message>
    <message>
        <source>Reversal point</source>
        <translation>Punto de inversión</translation>
    </message>
    <message>
        <source>Each channel&apos;s value on the step before the outcome is due.</source>
        <translation>El valor de cada canal en el paso anterior a la consecuencia prevista.</translation>
    </message>
    <message>
        <source>Value by channel</source>
        <translation>Valor por canal</translation>
    </message>
    <message>
        <source>Channels are named by their τ.</source>
        <translation>Los canales se nombran por su τ.</translation>
    </message>
    <message>
        <source>Error by channel</source>
        <translation>Error por canal</translation>
    </message>
    <message>
        <source>After the channel&apos;s own scaling.</source>
        <translation>Tras el escalado propio del canal.</translation>
    </message>
    <message>
        <source>Kalman TD</source>
        <translation>TD de Kalman</translation>
    </message>
    <message>
        <source>TD with a belief about its own weights. News about one cue or moment revises the others that it was learned with.</source>
        <translation>TD con una creencia sobre sus propios pesos. La información sobre una clave o un momento revisa los demás con los que se aprendió.</translation>
    </message>
    <message>
        <source>Variance of the value</source>
        <translation>Varianza del valor</translation>
    </message>
    <message>
        <source>Before the step&apos;s update.</source>
        <translation>Antes de la actualización del paso.</translation>
    </message>
    <message>
        <source>The variance of the weight of the cue&apos;s first feature, before the trial.</source>
        <translation>La varianza del peso del primer rasgo de la clave, antes del ensayo.</translation>
    </message>
    <message>
        <source>Valence</source>
        <translation>Valencia</translation>
    </message>
    <message>
        <source>Whether the response grows with positive or with negative value. Automatic is aversive when every outcome is.</source>
        <translation>Si la respuesta crece con el valor positivo o con el negativo. La automática es aversiva cuando lo son todas las consecuencias.</translation>
    </message>
    <message>
        <source>Automatic</source>
        <translation>Automática</translation>
    </message>
    <message>
        <source>Appetitive</source>
        <translation>Apetitiva</translation>
    </message>
    <message>
        <source>Aversive</source>
        <translation>Aversiva</translation>
    </message>
    <message>
        <source>Features</source>
        <translation>Rasgos</translation>
    </message>
    <message>
        <source>How a cue is represented in time: one feature per step since its onset, one while it is on, or a few that broaden as its memory fades.</source>
        <translation>Cómo se representa una clave en el tiempo: un rasgo por cada paso desde su inicio, uno mientras está presente, o unos pocos que se ensanchan al decaer su recuerdo.</translation>
    </message>
    <message>
        <source>Delay line (CSC)</source>
        <translation>Línea de retardo (CSC)</translation>
    </message>
    <message>
        <source>Presence</source>
        <translation>Presencia</translation>
    </message>
    <message>
        <source>Microstimuli</source>
        <translation>Microestímulos</translation>
    </message>
    <message>
        <source>How many features each stimulus has.</source>
        <translation>Cuántos rasgos tiene cada estímulo.</translation>
    </message>
    <message>
        <source>Memory decay</source>
        <translation>Decaim. de memoria</translation>
    </message>
    <message>
        <source>What is left of a stimulus&apos;s memory trace after one step.</source>
        <translation>Lo que queda de la huella de memoria de un estímulo tras un paso.</translation>
    </message>
    <message>
        <source>Width σ</source>
        <translation>Ancho σ</translation>
    </message>
    <message>
        <source>The breadth of each microstimulus, on the trace&apos;s scale of 0 to 1.</source>
        <translation>El ancho de cada microestímulo, en la escala de 0 a 1 de la huella.</translation>
    </message>
    <message>
        <source>Memory</source>
        <translation>Memoria</translation>
    </message>
    <message>
        <source>How long a delay line runs on after its cue ends, within the trial.</source>
        <translation>Cuánto sigue una línea de retardo tras terminar su clave, dentro del ensayo.</translation>
    </message>
    <message>
        <source>Outcomes have features</source>
        <translation>Consecuencias con rasgos</translation>
    </message>
    <message>
        <source>Lets an outcome act as a cue for what follows it.</source>
        <translation>Permite que una consecuencia actúe como clave de lo que le sigue.</translation>
    </message>
    <message>
        <source>Scale of dips</source>
        <translation>Escala de caídas</translation>
    </message>
    <message>
        <source>Multiplies negative errors in the dopamine readout. Learning is not affected.</source>
        <translation>Multiplica los errores negativos en la lectura de dopamina. No afecta al aprendizaje.</translation>
    </message>
    <message>
        <source>Sensor rise</source>
        <translation>Subida del sensor</translation>
    </message>
    <message>
        <source>The time constant with which the sensor&apos;s signal rises. 0 is at once.</source>
        <translation>La constante de tiempo con que sube la señal del sensor. 0 es de inmediato.</translation>
    </message>
    <message>
        <source>Sensor decay</source>
        <translation>Bajada del sensor</translation>
    </message>
    <message>
        <source>The time constant with which the sensor&apos;s signal fades. 0 is at once.</source>
        <translation>La constante de tiempo con que decae la señal del sensor. 0 es de inmediato.</translation>
    </message>
    <message>
        <source>Learning rate α</source>
        <translation>Tasa de aprendizaje α</translation>
    </message>
    <message>
        <source>The share of the error that is learned at once. Set per stimulus, it is that cue&apos;s salience.</source>
        <translation>La fracción del error que se aprende de una vez. Fijada por estímulo, es la saliencia de esa clave.</translation>
    </message>
    <message>
        <source>Discount γ</source>
        <translation>Descuento γ</translation>
    </message>
    <message>
        <source>What an outcome is worth one step earlier. 1 is no discounting.</source>
        <translation>Lo que vale una consecuencia un paso antes. Con 1 no hay descuento.</translation>
    </message>
    <message>
        <source>Trace decay λ</source>
        <translation>Decaim. de huella λ</translation>
    </message>
    <message>
        <source>How far back in time an error reaches. 0 gives TD(0).</source>
        <translation>Hasta dónde llega un error hacia atrás en el tiempo. 0 da TD(0).</translation>
    </message>
    <message>
        <source>Stimulus trace</source>
        <translation>Huella del estímulo</translation>
    </message>
    <message>
        <source>What is left of a cue&apos;s trace after one step.</source>
        <translation>Lo que queda de la huella de una clave tras un paso.</translation>
    </message>
    <message>
        <source>Outcome rate β</source>
        <translation>β con consecuencia</translation>
    </message>
    <message>
        <source>Scales learning on trials with an outcome.</source>
        <translation>Escala el aprendizaje en los ensayos con consecuencia.</translation>
    </message>
    <message>
        <source>No-outcome rate β</source>
        <translation>β sin consecuencia</translation>
    </message>
    <message>
        <source>Scales learning on trials with no outcome.</source>
        <translation>Escala el aprendizaje en los ensayos sin consecuencia.</translation>
    </message>
    <message>
        <source>Context salience</source>
        <translation>Saliencia contextual</translation>
    </message>
    <message>
        <source>How salient a context is beside a cue, unless it has a value of its own.</source>
        <translation>La saliencia de un contexto respecto a una clave, salvo que tenga un valor propio.</translation>
    </message>
    <message>
        <source>Configural cues</source>
        <translation>Claves configuracionales</translation>
    </message>
    <message>
        <source>Gives each compound a cue of its own, written (AB).</source>
        <translation>Da a cada compuesto una clave propia, escrita (AB).</translation>
    </message>
    <message>
        <source>Whether different outcomes, such as food and shock, add up to one prediction or are each predicted by a learner of their own.</source>
        <translation>Si consecuencias distintas, como comida y descarga, se suman en una predicción o cada una se aprende y predice por separado.</translation>
    </message>
    <message>
        <source>Summed</source>
        <translation>Sumadas</translation>
    </message>
    <message>
        <source>Trials are episodes</source>
        <translation>Ensayos como episodios</translation>
    </message>
    <message>
        <source>Skips the intervals, and starts each trial with no traces and no memory of earlier onsets.</source>
        <translation>Omite los intervalos y empieza cada ensayo sin huellas ni memoria de inicios anteriores.</translation>
    </message>
    <message>
        <source>Threshold</source>
        <translation>Umbral</translation>
    </message>
    <message>
        <source>The value above which there is a response.</source>
        <translation>El valor por encima del cual hay respuesta.</translation>
    </message>
    <message>
        <source>Response decay</source>
        <translation>Decaim. de respuesta</translation>
    </message>
    <message>
        <source>What is left of the response after one step. 0 follows the value at once.</source>
        <translation>Lo que queda de la respuesta tras un paso. Con 0 sigue al valor de inmediato.</translation>
    </message>
    <message>
        <source>Chosen on the 30 phenomena</source>
        <translation>Elegidos con los 30 fenómenos</translation>
    </message>
    <message>
        <source>trial type %1 has over %2 cues that may or may not come, which is too many compounds to tell apart.</source>
        <translation>el tipo de ensayo %1 tiene más de %2 claves que pueden presentarse o no, lo que da demasiados compuestos para distinguirlos.</translation>
    </message>
    <message>
        <source>The share of the error that is learned at once.</source>
        <translation>La fracción del error que se aprende de una vez.</translation>
    </message>
    <message>
        <source>What a reward is worth one move earlier.</source>
        <translation>Lo que vale una recompensa un movimiento antes.</translation>
    </message>
    <message>
        <source>Exploration ε</source>
        <translation>Exploración ε</translation>
    </message>
    <message>
        <source>The chance of a random move in place of the best one.</source>
        <translation>La probabilidad de un movimiento al azar en lugar del mejor.</translation>
    </message>
    <message>
        <source>Initial value</source>
        <translation>Valor inicial</translation>
    </message>
    <message>
        <source>What everything is thought to be worth before any learning.</source>
        <translation>Lo que se supone que vale todo antes de aprender.</translation>
    </message>
    <message>
        <source>wind is a number from 0 to 9 for each column, not “%1”.</source>
        <translation>wind es un número de 0 a 9 por columna, no «%1».</translation>
    </message>
    <message>
        <source>the settings are step, goal, reward, punishment, cliff, wind, and moves (2 or 4).</source>
        <translation>las opciones son step, goal, reward, punishment, cliff, wind y moves (2 o 4).</translation>
    </message>
    <message>
        <source>“%1” is not a number such as -0.5.</source>
        <translation>«%1» no es un número como -0.5.</translation>
    </message>
    <message>
        <source>“%1”, in cell %2, is not one of . # S G E + - C.</source>
        <translation>«%1», en la casilla %2, no es ninguno de . # S G E + - C.</translation>
    </message>
    <message>
        <source>this row has %1 cells, and the first has %2.</source>
        <translation>esta fila tiene %1 casillas, y la primera tiene %2.</translation>
    </message>
    <message>
        <source>a maze has at most %1 rows and %1 columns.</source>
        <translation>un laberinto tiene como máximo %1 filas y %1 columnas.</translation>
    </message>
    <message>
        <source>there is more than one start.</source>
        <translation>hay más de un inicio.</translation>
    </message>
    <message>
        <source>Wall</source>
        <translation>Pared</translation>
    </message>
    <message>
        <source>Open</source>
        <comment>a tile</comment>
        <translation>Libre</translation>
    </message>
    <message>
        <source>Start</source>
        <comment>a tile</comment>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Goal</source>
        <translation>Meta</translation>
    </message>
    <message>
        <source>Exit</source>
        <translation>Salida</translation>
    </message>
    <message>
        <source>Punishment</source>
        <translation>Castigo</translation>
    </message>
    <message>
        <source>Cliff</source>
        <translation>Acantilado</translation>
    </message>
    <message>
        <source>Line %1: %2</source>
        <translation>Línea %1: %2</translation>
    </message>
    <message>
        <source>There is no grid. Draw one in . and #, with S for the start and G for the goal.</source>
        <translation>No hay cuadrícula. Dibuje una con . y #, con S para el inicio y G para la meta.</translation>
    </message>
    <message>
        <source>The wind has %1 numbers, and the grid %2 columns.</source>
        <translation>El viento tiene %1 números, y la cuadrícula, %2 columnas.</translation>
    </message>
    <message>
        <source>Dyna-Q</source>
        <translation>Dyna-Q</translation>
    </message>
    <message>
        <source>Q-learning that also plans, by replaying moves that it remembers.</source>
        <translation>Q-learning que además planifica, repasando movimientos que recuerda.</translation>
    </message>
    <message>
        <source>Planning steps</source>
        <translation>Pasos planificados</translation>
    </message>
    <message>
        <source>How many remembered moves it replays after each real one.</source>
        <translation>Cuántos movimientos recordados repasa tras cada uno real.</translation>
    </message>
    <message>
        <source>Expected Sarsa</source>
        <translation>Sarsa esperado</translation>
    </message>
    <message>
        <source>Learns from the average over the moves that it might take next.</source>
        <translation>Aprende del promedio de los movimientos que podría hacer a continuación.</translation>
    </message>
    <message>
        <source>Learns only when an episode ends, from the discounted reward that followed each move.</source>
        <translation>Solo aprende al terminar un episodio, de la recompensa descontada que siguió a cada movimiento.</translation>
    </message>
    <message>
        <source>Monte-Carlo prediction</source>
        <translation>Predicción Monte-Carlo</translation>
    </message>
    <message>
        <source>Walks at random, and when an episode ends learns what each cell on the way was worth.</source>
        <translation>Camina al azar y, al terminar un episodio, aprende cuánto valía cada casilla del camino.</translation>
    </message>
    <message>
        <source>Q-learning</source>
        <translation>Q-learning</translation>
    </message>
    <message>
        <source>Learns from the best next move, whether or not it then takes it.</source>
        <translation>Aprende del mejor movimiento siguiente, lo haga después o no.</translation>
    </message>
    <message>
        <source>Sarsa (TD)</source>
        <translation>Sarsa (TD)</translation>
    </message>
    <message>
        <source>Learns after every move, from the value of the move that it takes next.</source>
        <translation>Aprende tras cada movimiento, del valor del que hace a continuación.</translation>
    </message>
    <message>
        <source>How far back along the path an error reaches. 0 gives TD(0).</source>
        <translation>Hasta dónde llega un error hacia atrás en el camino. 0 da TD(0).</translation>
    </message>
    <message>
        <source>TD(0) prediction</source>
        <translation>Predicción TD(0)</translation>
    </message>
    <message>
        <source>Walks at random, and after every move learns what the cell it left is worth.</source>
        <translation>Camina al azar y, tras cada movimiento, aprende cuánto vale la casilla que dejó.</translation>
    </message>
    <message>
        <source>The maze has no start. Put one (S) on an open cell.</source>
        <translation>El laberinto no tiene inicio. Ponga uno (S) en una casilla libre.</translation>
    </message>
    <message>
        <source>The maze has no goal. Put one (G) on an open cell.</source>
        <translation>El laberinto no tiene meta. Ponga una (G) en una casilla libre.</translation>
    </message>
    <message>
        <source>No goal can be reached from the start. Open a way, or weaken the wind.</source>
        <translation>No se puede llegar a ninguna meta desde el inicio. Abra un camino o reduzca el viento.</translation>
    </message>
    <message>
        <source>The numbers kept with %1 were damaged, so these are computed again.</source>
        <translation>Los números conservados con %1 estaban dañados, así que estos se han calculado de nuevo.</translation>
    </message>
    <message>
        <source>This version&apos;s rule gives other numbers than were kept in %1. This view uses the new ones.</source>
        <translation>La regla de esta versión da números distintos de los conservados en %1. Esta vista usa los nuevos.</translation>
    </message>
    <message>
        <source>no result.</source>
        <translation>sin resultado.</translation>
    </message>
    <message>
        <source>subject %1</source>
        <translation>sujeto %1</translation>
    </message>
    <message>
        <source>now</source>
        <translation>ahora</translation>
    </message>
    <message>
        <source>This chart&apos;s kept run was deleted.</source>
        <translation>Se eliminó la ejecución conservada de este gráfico.</translation>
    </message>
    <message>
        <source>This chart&apos;s group was deleted.</source>
        <translation>Se eliminó el grupo de este gráfico.</translation>
    </message>
    <message>
        <source>No trials yet. Type some into the design, such as 20A+.</source>
        <translation>Aún no hay ensayos. Escriba algunos en el diseño, como 20A+.</translation>
    </message>
    <message>
        <source>This chart&apos;s model was deleted.</source>
        <translation>Se eliminó el modelo de este gráfico.</translation>
    </message>
    <message>
        <source>Add a model, or switch one on, to see what it learns.</source>
        <translation>Añada un modelo o active alguno para ver qué aprende.</translation>
    </message>
    <message>
        <source>delivered</source>
        <translation>entregada</translation>
    </message>
    <message>
        <source>Time from %1 (s)</source>
        <translation>Tiempo desde %1 (s)</translation>
    </message>
    <message>
        <source>Time from trial start (s)</source>
        <translation>Tiempo en el ensayo (s)</translation>
    </message>
    <message>
        <source>A chart can show a sweep of one or two things.</source>
        <translation>Un gráfico puede mostrar un barrido de una o dos variables.</translation>
    </message>
    <message>
        <source>These trials have nothing for this chart to show.</source>
        <translation>Estos ensayos no tienen nada que mostrar en este gráfico.</translation>
    </message>
    <message>
        <source>%1 cannot be shown split or aligned.</source>
        <translation>%1 no se puede mostrar con división ni alineación.</translation>
    </message>
    <message>
        <source>%1 has times within trials, so it goes on a chart over time.</source>
        <translation>%1 tiene tiempos dentro de los ensayos, así que va en un gráfico temporal.</translation>
    </message>
    <message>
        <source>%1 has no times within trials, so it goes on a learning curve or a test.</source>
        <translation>%1 no tiene tiempos dentro de los ensayos, así que va en una curva de aprendizaje o en una prueba.</translation>
    </message>
    <message>
        <source>Trial</source>
        <translation>Ensayo</translation>
    </message>
    <message>
        <source>Trial of its type</source>
        <translation>Ensayo de su tipo</translation>
    </message>
    <message>
        <source>Block</source>
        <translation>Bloque</translation>
    </message>
    <message>
        <source>Observed − model</source>
        <translation>Observado − modelo</translation>
    </message>
    <message>
        <source>Observed</source>
        <translation>Observado</translation>
    </message>
    <message>
        <source>Model</source>
        <translation>Modelo</translation>
    </message>
    <message>
        <source>Only the prediction rules, which walk at random, have true values to be held to.</source>
        <translation>Solo las reglas de predicción, que caminan al azar, tienen valores reales con los que compararse.</translation>
    </message>
    <message>
        <source>Add an agent to the maze, or switch one on.</source>
        <translation>Añada un agente al laberinto o active alguno.</translation>
    </message>
    <message>
        <source>Episode</source>
        <translation>Episodio</translation>
    </message>
    <message>
        <source>%1%</source>
        <translation>%1%</translation>
    </message>
    <message numerus="yes">
        <source>%n trial(s)</source>
        <translation>
            <numerusform>%n ensayo</numerusform>
            <numerusform>%n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 (probe)</source>
        <translation>%1 (sondeo)</translation>
    </message>
    <message>
        <source>, then </source>
        <translation>, luego </translation>
    </message>
    <message>
        <source>%1 in %2</source>
        <translation>%1 en %2</translation>
    </message>
    <message>
        <source>The first %1 of %2 trial types</source>
        <translation>Los primeros %1 de %2 tipos de ensayo</translation>
    </message>
    <message>
        <source>%1:  %2</source>
        <translation>%1:  %2</translation>
    </message>
    <message>
        <source>There are no events to draw.</source>
        <translation>No hay eventos que dibujar.</translation>
    </message>
    <message>
        <source>Group</source>
        <translation>Grupo</translation>
    </message>
    <message>
        <source>No model here has a discount.</source>
        <translation>Ninguno de estos modelos tiene descuento.</translation>
    </message>
    <message>
        <source>Wait (s)</source>
        <translation>Espera (s)</translation>
    </message>
    <message>
        <source>Weight</source>
        <translation>Peso</translation>
    </message>
    <message>
        <source>Timescale τ</source>
        <translation>Escala temporal τ</translation>
    </message>
    <message>
        <source>%1 s</source>
        <translation>%1 s</translation>
    </message>
    <message>
        <source>diverged</source>
        <translation>divergió</translation>
    </message>
    <message>
        <source>Error</source>
        <translation>Error</translation>
    </message>
    <message>
        <source>Strength</source>
        <translation>Fuerza</translation>
    </message>
    <message>
        <source>%1, %2</source>
        <translation>%1, %2</translation>
    </message>
    <message>
        <source>Outcome</source>
        <translation>Consecuencia</translation>
    </message>
    <message>
        <source>Response</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>Teaching signal</source>
        <translation>Señal de aprendizaje</translation>
    </message>
    <message>
        <source>TD error</source>
        <translation>Error TD</translation>
    </message>
    <message>
        <source>Prediction error</source>
        <translation>Error de predicción</translation>
    </message>
    <message>
        <source>Trial %1, %2</source>
        <translation>Ensayo %1, %2</translation>
    </message>
    <message>
        <source>Trial %1</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>%1 (varies)</source>
        <translation>%1 (varía)</translation>
    </message>
    <message>
        <source>True return</source>
        <translation>Retorno real</translation>
    </message>
    <message>
        <source>%1 by trial</source>
        <translation>%1 por ensayo</translation>
    </message>
    <message>
        <source>%1 trial</source>
        <translation>Ensayo %1</translation>
    </message>
    <message>
        <source>Value by trial</source>
        <translation>Valor por ensayo</translation>
    </message>
    <message>
        <source>TD error by trial</source>
        <translation>Error TD por ensayo</translation>
    </message>
    <message>
        <source>Learning curve</source>
        <translation>Curva de aprendizaje</translation>
    </message>
    <message>
        <source>Cue strength</source>
        <translation>Fuerza de las claves</translation>
    </message>
    <message>
        <source>Data</source>
        <translation>Datos</translation>
    </message>
    <message>
        <source>Model at the data</source>
        <translation>Modelo en los datos</translation>
    </message>
    <message>
        <source>Residuals</source>
        <translation>Residuos</translation>
    </message>
    <message>
        <source>Sweep</source>
        <translation>Barrido</translation>
    </message>
    <message>
        <source>Discounting</source>
        <translation>Descuento</translation>
    </message>
    <message>
        <source>Design</source>
        <translation>Diseño</translation>
    </message>
    <message>
        <source>Maze learning curve</source>
        <translation>Aprendizaje en el laberinto</translation>
    </message>
    <message>
        <source>Maze values</source>
        <translation>Valores del laberinto</translation>
    </message>
    <message>
        <source>With earlier trials</source>
        <translation>Con ensayos anteriores</translation>
    </message>
    <message>
        <source>This trial only</source>
        <translation>Solo este ensayo</translation>
    </message>
    <message>
        <source>Each trial type</source>
        <translation>Cada tipo de ensayo</translation>
    </message>
    <message>
        <source>Suppression ratio</source>
        <translation>Razón de supresión</translation>
    </message>
    <message>
        <source>Compound strength</source>
        <translation>Fuerza del compuesto</translation>
    </message>
    <message>
        <source>Value at cue onset</source>
        <translation>Valor al inicio de la clave</translation>
    </message>
    <message>
        <source>True return at cue onset</source>
        <translation>Retorno real al inicio de la clave</translation>
    </message>
    <message>
        <source>Error at cue</source>
        <translation>Error en la clave</translation>
    </message>
    <message>
        <source>Error at outcome</source>
        <translation>Error en la consecuencia</translation>
    </message>
    <message>
        <source>Steps per episode</source>
        <translation>Pasos por episodio</translation>
    </message>
    <message>
        <source>Reward per episode</source>
        <translation>Recompensa por episodio</translation>
    </message>
    <message>
        <source>RMS error of values</source>
        <translation>Error RMS de los valores</translation>
    </message>
    <message>
        <source>Rule</source>
        <translation>Regla</translation>
    </message>
    <message>
        <source>Onset of %1</source>
        <translation>Inicio de %1</translation>
    </message>
    <message>
        <source>Duration of %1</source>
        <translation>Duración de %1</translation>
    </message>
    <message>
        <source>Size of %1</source>
        <translation>Magnitud de %1</translation>
    </message>
    <message>
        <source>Spread of %1</source>
        <translation>Dispersión de %1</translation>
    </message>
    <message>
        <source>Probability of %1</source>
        <translation>Probabilidad de %1</translation>
    </message>
    <message>
        <source>Time step</source>
        <translation>Paso de tiempo</translation>
    </message>
    <message>
        <source>Trial type %1</source>
        <translation>Tipo de ensayo %1</translation>
    </message>
    <message>
        <source>Experiment</source>
        <translation>Experimento</translation>
    </message>
    <message>
        <source>Values: %1. Missing: %2. Subjects: %3.</source>
        <translation>Valores: %1. Perdidos: %2. Sujetos: %3.</translation>
    </message>
    <message>
        <source>Row %1, cell %2 of the pasted block, “%3”. %4</source>
        <translation>Fila %1, celda %2 del bloque pegado, «%3». %4</translation>
    </message>
    <message>
        <source>One column, 89 mm</source>
        <translation>Una columna, 89 mm</translation>
    </message>
    <message>
        <source>1½ columns, 120 mm</source>
        <translation>1½ columnas, 120 mm</translation>
    </message>
    <message>
        <source>Two columns, 183 mm</source>
        <translation>Dos columnas, 183 mm</translation>
    </message>
    <message>
        <source>Slide, 16:9</source>
        <translation>Diapositiva, 16:9</translation>
    </message>
    <message>
        <source>Random seed</source>
        <translation>Semilla aleatoria</translation>
    </message>
    <message>
        <source>Largest outcome</source>
        <translation>Consecuencia máx.</translation>
    </message>
    <message>
        <source>Kind of %1</source>
        <translation>Clase de %1</translation>
    </message>
    <message>
        <source>Stimulation that replaces the error</source>
        <translation>Estimulación que sustituye al error</translation>
    </message>
    <message>
        <source>Phase</source>
        <translation>Fase</translation>
    </message>
    <message>
        <source>Place of %1</source>
        <translation>Posición de %1</translation>
    </message>
    <message>
        <source>Trial type</source>
        <translation>Tipo de ensayo</translation>
    </message>
    <message>
        <source>Length of %1</source>
        <translation>Duración de %1</translation>
    </message>
    <message>
        <source>Event in %1</source>
        <translation>Evento en %1</translation>
    </message>
    <message>
        <source>%1 from the onset of %2</source>
        <translation>%1 desde el inicio de %2</translation>
    </message>
    <message>
        <source>%1 from the end of %2</source>
        <translation>%1 desde el fin de %2</translation>
    </message>
    <message>
        <source>Onset of %1 in %2</source>
        <translation>Inicio de %1 en %2</translation>
    </message>
    <message>
        <source>Duration of %1 in %2</source>
        <translation>Duración de %1 en %2</translation>
    </message>
    <message>
        <source>Magnitude of %1 in %2</source>
        <translation>Magnitud de %1 en %2</translation>
    </message>
    <message>
        <source>Probability of %1 in %2</source>
        <translation>Probabilidad de %1 en %2</translation>
    </message>
    <message>
        <source>%1 for %2 in %3</source>
        <translation>%1 para %2 en %3</translation>
    </message>
    <message>
        <source>There is no run to keep: no model has results for any trials.</source>
        <translation>No hay ejecución que conservar: ningún modelo tiene resultados de ningún ensayo.</translation>
    </message>
    <message>
        <source>Run %1</source>
        <translation>Ejecución %1</translation>
    </message>
    <message>
        <source>Kept on %1 by Cuebook %2, with seed %3</source>
        <translation>Conservada el %1 por Cuebook %2, con la semilla %3</translation>
    </message>
    <message>
        <source>%1: %2 → %3</source>
        <translation>%1: %2 → %3</translation>
    </message>
    <message>
        <source>%1 added: %2</source>
        <translation>%1 (se añadió): %2</translation>
    </message>
    <message>
        <source>%1 removed: %2</source>
        <translation>%1 (se quitó): %2</translation>
    </message>
    <message>
        <source>Chart</source>
        <translation>Gráfico</translation>
    </message>
    <message>
        <source>Readout</source>
        <translation>Lectura</translation>
    </message>
    <message>
        <source>Figure</source>
        <translation>Figura</translation>
    </message>
    <message>
        <source>Timeline</source>
        <translation>Línea de tiempo</translation>
    </message>
    <message>
        <source>Control</source>
        <comment>a slider</comment>
        <translation>Control</translation>
    </message>
    <message>
        <source>Trial slider</source>
        <translation>Deslizador de ensayos</translation>
    </message>
    <message>
        <source>Maze</source>
        <translation>Laberinto</translation>
    </message>
    <message>
        <source>Kept run</source>
        <translation>Ejecución conservada</translation>
    </message>
    <message>
        <source>Figure %1</source>
        <translation>Figura %1</translation>
    </message>
    <message>
        <source>Sweep %1</source>
        <translation>Barrido %1</translation>
    </message>
    <message>
        <source>Fit %1</source>
        <translation>Ajuste %1</translation>
    </message>
    <message>
        <source>Recovery %1</source>
        <translation>Recuperación %1</translation>
    </message>
    <message>
        <source>Page %1</source>
        <translation>Página %1</translation>
    </message>
    <message>
        <source>Charts</source>
        <translation>Gráficos</translation>
    </message>
    <message>
        <source>they do not match the protocol</source>
        <translation>no corresponden al protocolo</translation>
    </message>
    <message>
        <source>it is not a Cuebook project</source>
        <translation>no es un proyecto de Cuebook</translation>
    </message>
    <message>
        <source>Cuebook %1 saved it in format %2, and this version reads up to format %3. Install a newer Cuebook</source>
        <translation>Cuebook %1 lo guardó en el formato %2, y esta versión lee hasta el formato %3. Instale una versión más reciente de Cuebook</translation>
    </message>
    <message>
        <source>Cannot open %1: %2.</source>
        <translation>No se puede abrir %1: %2.</translation>
    </message>
    <message>
        <source>The results stored in %1 cannot be used (%2), so they are computed again. The protocol and models are whole.</source>
        <translation>Los resultados guardados en %1 no se pueden usar (%2), así que se calculan de nuevo. El protocolo y los modelos están intactos.</translation>
    </message>
    <message>
        <source>its document is damaged near line %1</source>
        <translation>su documento está dañado cerca de la línea %1</translation>
    </message>
    <message>
        <source>%1 Or vary fewer values, or use more shards.</source>
        <translation>%1 O bien varíe menos valores o use más fragmentos.</translation>
    </message>
    <message>
        <source>this version cannot run it.</source>
        <translation>esta versión no puede ejecutarlo.</translation>
    </message>
    <message>
        <source>group %1, table %2, column %3</source>
        <translation>grupo %1, tabla %2, columna %3</translation>
    </message>
    <message>
        <source>%1 has %2 rows stored, and %3 now.</source>
        <translation>%1 tiene %2 filas guardadas, y ahora %3.</translation>
    </message>
    <message>
        <source>%1, row %2 is %3 as stored, and %4 now.</source>
        <translation>%1, fila %2: se guardó %3, y ahora es %4.</translation>
    </message>
    <message>
        <source>it is cut short or damaged</source>
        <translation>está truncado o dañado</translation>
    </message>
    <message>
        <source>its part “%1” is missing or damaged</source>
        <translation>su parte «%1» falta o está dañada</translation>
    </message>
    <message>
        <source>is beyond the limit of %1</source>
        <translation>supera el límite de %1</translation>
    </message>
    <message>
        <source>is negative</source>
        <translation>tiene un valor negativo</translation>
    </message>
    <message>
        <source>%1 has %2 steps, and the limit is %3. Use a longer time step.</source>
        <translation>%1 tiene %2 pasos, y el límite es %3. Use un paso de tiempo más largo.</translation>
    </message>
    <message>
        <source>The length of trial type %1 %2.</source>
        <translation>La duración del tipo de ensayo %1 %2.</translation>
    </message>
    <message>
        <source>%1 is shorter than the time step of %2.</source>
        <translation>%1 dura menos que el paso de tiempo de %2.</translation>
    </message>
    <message>
        <source>%1 in trial type %2</source>
        <translation>%1 en el tipo de ensayo %2</translation>
    </message>
    <message>
        <source>The magnitude of %1 %2.</source>
        <translation>La magnitud de %1 %2.</translation>
    </message>
    <message>
        <source>The probability of %1 must be from 0 to 1.</source>
        <translation>La probabilidad de %1 debe estar entre 0 y 1.</translation>
    </message>
    <message>
        <source>The onset of %1 %2.</source>
        <translation>El inicio de %1 %2.</translation>
    </message>
    <message>
        <source>The duration of %1 %2.</source>
        <translation>La duración de %1 %2.</translation>
    </message>
    <message>
        <source>The anchors of %1 go round in a circle.</source>
        <translation>Los anclajes de %1 forman un círculo.</translation>
    </message>
    <message>
        <source>%1 starts before the trial does, at %2.</source>
        <translation>%1 empieza antes que el ensayo, en t = %2.</translation>
    </message>
    <message>
        <source>%1 reaches %2, which does not fit in the trial&apos;s %3 at steps of %4. Move it or lengthen the trial.</source>
        <translation>%1 llega hasta %2, lo que no cabe en un ensayo de %3 con pasos de %4. Mueva el evento o alargue el ensayo.</translation>
    </message>
    <message>
        <source>%1 is shorter than the time step, and lasts one step of %2.</source>
        <translation>%1 es más breve que el paso de tiempo, y dura un paso de %2.</translation>
    </message>
    <message>
        <source>%1 is rounded to whole time steps, and is on from %2 to %3.</source>
        <translation>%1 se redondea a pasos de tiempo enteros, y está presente de %2 a %3.</translation>
    </message>
    <message>
        <source>Two events of %1 overlap, near %2.</source>
        <translation>Dos eventos de %1 se solapan, cerca de %2.</translation>
    </message>
    <message>
        <source>group %1, phase %2</source>
        <translation>el grupo %1, fase %2</translation>
    </message>
    <message>
        <source>The interval in %1 %2.</source>
        <translation>El intervalo en %1 %2.</translation>
    </message>
    <message>
        <source>The interval in %1</source>
        <translation>El intervalo en %1</translation>
    </message>
    <message>
        <source>The background outcomes in %1 have a rate or magnitude out of range.</source>
        <translation>Las consecuencias de fondo en %1 tienen una tasa o una magnitud fuera de rango.</translation>
    </message>
    <message>
        <source>The trials in %1 cannot be shuffled with a longest run of %2. Allow longer runs, or balance the counts.</source>
        <translation>Los ensayos en %1 no se pueden ordenar al azar con una racha máxima de %2. Permita rachas más largas o equilibre las cantidades.</translation>
    </message>
    <message>
        <source>The time step must be at least a microsecond.</source>
        <translation>El paso de tiempo debe ser de al menos un microsegundo.</translation>
    </message>
    <message>
        <source>The number of subjects must be from 1 to %1.</source>
        <translation>El número de sujetos debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>Group %1 has %2 trials, and the limit is %3.</source>
        <translation>El grupo %1 tiene %2 ensayos, y el límite es %3.</translation>
    </message>
    <message>
        <source>Group %1 has about %2 events, and the limit is %3. Use fewer trials or a lower background rate.</source>
        <translation>El grupo %1 tiene unos %2 eventos, y el límite es %3. Use menos ensayos o una tasa de fondo más baja.</translation>
    </message>
    <message>
        <source>there is no trial type called “%1”.</source>
        <translation>no hay ningún tipo de ensayo llamado «%1».</translation>
    </message>
    <message>
        <source>The name “%1” is already in use.</source>
        <translation>El nombre «%1» ya está en uso.</translation>
    </message>
    <message>
        <source>That event already follows this one.</source>
        <translation>Ese evento ya sigue a este.</translation>
    </message>
    <message>
        <source>A stimulus needs a symbol.</source>
        <translation>Un estímulo necesita un símbolo.</translation>
    </message>
    <message>
        <source>Column %1: %2</source>
        <translation>Columna %1: %2</translation>
    </message>
    <message>
        <source>Line %1, column %2: %3</source>
        <translation>Línea %1, columna %2: %3</translation>
    </message>
    <message>
        <source>the design is empty. Try 20A+ | 20A-.</source>
        <translation>el diseño está vacío. Pruebe con 20A+ | 20A-.</translation>
    </message>
    <message>
        <source>a phase takes only one of rand, seq and blocks.</source>
        <translation>una fase solo admite uno de rand, seq y blocks.</translation>
    </message>
    <message>
        <source>unexpected “%1”. Put / between trial types, and write a numbered cue as A^1.</source>
        <translation>no se esperaba «%1». Ponga / entre los tipos de ensayo, y escriba una clave numerada como A^1.</translation>
    </message>
    <message>
        <source>unexpected “%1”. Put / between trial types.</source>
        <translation>no se esperaba «%1». Ponga / entre los tipos de ensayo.</translation>
    </message>
    <message>
        <source>unexpected “%1”.</source>
        <translation>no se esperaba «%1».</translation>
    </message>
    <message>
        <source>there is already a group called “%1”.</source>
        <translation>ya hay un grupo llamado «%1».</translation>
    </message>
    <message>
        <source>a count must be from 1 to %1.</source>
        <translation>una cantidad debe estar entre 1 y %1.</translation>
    </message>
    <message>
        <source>a cue must follow &gt;.</source>
        <translation>tras &gt; debe ir una clave.</translation>
    </message>
    <message>
        <source>a trial is missing here, such as A+ or AB-.</source>
        <translation>aquí falta un ensayo, como A+ o AB-.</translation>
    </message>
    <message>
        <source>write a probability as +50%, and put / between trial types.</source>
        <translation>escriba la probabilidad como +50%, y ponga / entre los tipos de ensayo.</translation>
    </message>
    <message>
        <source>a probability must be from 0% to 100%.</source>
        <translation>una probabilidad debe estar entre 0% y 100%.</translation>
    </message>
    <message>
        <source>%1 is in this compound twice. A name of several letters goes in brackets, as in (tone).</source>
        <translation>%1 está dos veces en este compuesto. Un nombre de varias letras va entre paréntesis, como en (tono).</translation>
    </message>
    <message>
        <source>a number must follow ^.</source>
        <translation>tras ^ debe ir un número.</translation>
    </message>
    <message>
        <source>the name in these brackets is empty.</source>
        <translation>el nombre entre estos paréntesis o corchetes está vacío.</translation>
    </message>
    <message>
        <source>this “%1” is never closed.</source>
        <translation>falta cerrar este «%1».</translation>
    </message>
    <message>
        <source>%1 × %2 as probes without learning</source>
        <translation>%1 × %2 como sondeos sin aprendizaje</translation>
    </message>
    <message>
        <source>%1 × %2</source>
        <translation>%1 × %2</translation>
    </message>
    <message>
        <source>%1 trials to a block</source>
        <translation>%1 ensayos por bloque</translation>
    </message>
    <message>
        <source>with at most %1 of one type in a row</source>
        <translation>con un máximo de %1 seguidos del mismo tipo</translation>
    </message>
    <message>
        <source>with intervals of %1</source>
        <translation>con intervalos de %1</translation>
    </message>
    <message>
        <source>in context %1</source>
        <translation>en el contexto %1</translation>
    </message>
    <message>
        <source>with %1 (magnitude %2) at a Poisson rate of %3 per s throughout</source>
        <translation>con %1 (magnitud %2) a una tasa de Poisson de %3 por segundo en todo momento</translation>
    </message>
    <message>
        <source>with %1 (magnitude %2) at a Poisson rate of %3 per s in the intervals</source>
        <translation>con %1 (magnitud %2) a una tasa de Poisson de %3 por segundo en los intervalos</translation>
    </message>
    <message>
        <source>Group %1</source>
        <translation>Grupo %1</translation>
    </message>
    <message>
        <source>Phase %1</source>
        <translation>Fase %1</translation>
    </message>
    <message>
        <source>Cue</source>
        <translation>Clave</translation>
    </message>
    <message>
        <source>Context</source>
        <translation>Contexto</translation>
    </message>
    <message>
        <source>Stimulation</source>
        <translation>Estimulación</translation>
    </message>
    <message>
        <source>Interleaved</source>
        <translation>Intercalados</translation>
    </message>
    <message>
        <source>As listed</source>
        <translation>Según la lista</translation>
    </message>
    <message>
        <source>Shuffled</source>
        <translation>Al azar</translation>
    </message>
    <message>
        <source>Shuffled in blocks</source>
        <translation>Al azar por bloques</translation>
    </message>
    <message>
        <source>needs a list of values with weights above 0</source>
        <translation>necesita una lista de valores con pesos mayores que 0</translation>
    </message>
    <message>
        <source>has a lower bound above its upper bound</source>
        <translation>tiene un límite inferior mayor que el superior</translation>
    </message>
    <message>
        <source>needs a standard deviation above 0</source>
        <translation>necesita una desviación estándar mayor que 0</translation>
    </message>
    <message>
        <source>has a mean outside its bounds</source>
        <translation>tiene una media fuera de sus límites</translation>
    </message>
    <message>
        <source>needs a mean above its lower bound</source>
        <translation>necesita una media mayor que su límite inferior</translation>
    </message>
    <message>
        <source>%1 (normal, mean %2, SD %3)</source>
        <translation>%1 (normal, media %2, DE %3)</translation>
    </message>
    <message>
        <source>%1 (exponential, mean %2)</source>
        <translation>%1 (exponencial, media %2)</translation>
    </message>
    <message>
        <source>%1 (weight %2)</source>
        <translation>%1 (peso %2)</translation>
    </message>
    <message>
        <source> or </source>
        <translation> o </translation>
    </message>
    <message>
        <source>there is not enough memory. Use fewer trials or a longer time step.</source>
        <translation>no hay memoria suficiente. Use menos ensayos o un paso de tiempo más largo.</translation>
    </message>
    <message>
        <source>trial %1</source>
        <translation>el ensayo %1</translation>
    </message>
    <message>
        <source>%1 of group %2</source>
        <translation>%1 del grupo %2</translation>
    </message>
    <message>
        <source>the values diverged on %1. Lower %2, or else lambda.</source>
        <translation>los valores divergieron en %1. Reduzca %2, o bien lambda.</translation>
    </message>
    <message>
        <source>the values diverged on %1. Lower %2.</source>
        <translation>los valores divergieron en %1. Reduzca %2.</translation>
    </message>
    <message>
        <source>a sweep can vary up to %1 things at once.</source>
        <translation>un barrido admite hasta %1 variables a la vez.</translation>
    </message>
    <message>
        <source>at %1: %2</source>
        <translation>con %1: %2</translation>
    </message>
    <message>
        <source>%1 needs a stimulus that some trial type has.</source>
        <translation>%1 necesita un estímulo que esté en algún tipo de ensayo.</translation>
    </message>
    <message>
        <source>%1 needs a trial with both a cue and an outcome.</source>
        <translation>%1 necesita un ensayo con una clave y una consecuencia.</translation>
    </message>
    <message>
        <source>Interstimulus interval</source>
        <translation>Intervalo entre estímulos</translation>
    </message>
    <message>
        <source>Delay of the outcome</source>
        <translation>Demora de la consecuencia</translation>
    </message>
    <message>
        <source>Intertrial interval</source>
        <translation>Intervalo entre ensayos</translation>
    </message>
    <message>
        <source>Probability</source>
        <translation>Probabilidad</translation>
    </message>
    <message>
        <source>Magnitude</source>
        <translation>Magnitud</translation>
    </message>
    <message>
        <source>Onset</source>
        <translation>Inicio</translation>
    </message>
    <message>
        <source>Duration</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>a sweep takes from 1 to %1 values of %2.</source>
        <translation>un barrido admite de 1 a %1 valores de %2.</translation>
    </message>
    <message>
        <source>the stimulus whose %1 was swept has been deleted.</source>
        <translation>se eliminó el estímulo del que se barría %1.</translation>
    </message>
    <message>
        <source>%1 of %2</source>
        <translation>%1 de %2</translation>
    </message>
    <message>
        <source>The results would need %1 GB of memory, and the limit is %2 GB. Use fewer trials or a longer time step.</source>
        <translation>Los resultados necesitarían %1 GB de memoria, y el límite es %2 GB. Use menos ensayos o un paso de tiempo más largo.</translation>
    </message>
    <message>
        <source>The run would take %1 steps, and the limit is %2. Use fewer subjects or trials, or a longer time step.</source>
        <translation>La ejecución llevaría %1 pasos, y el límite es %2. Use menos sujetos o ensayos, o un paso de tiempo más largo.</translation>
    </message>
    <message>
        <source>+%1 more</source>
        <translation>+%1 más</translation>
    </message>
    <message>
        <source>The first %1 of %2 rows.</source>
        <translation>Las primeras %1 de %2 filas.</translation>
    </message>
    <message>
        <source>This kept run was deleted.</source>
        <translation>Se eliminó esta ejecución conservada.</translation>
    </message>
    <message>
        <source>The set-up is still the same.</source>
        <translation>La configuración sigue siendo la misma.</translation>
    </message>
    <message>
        <source>Since then:</source>
        <translation>Desde entonces:</translation>
    </message>
    <message>
        <source>%1 must end in .pdf or .html.</source>
        <translation>%1 debe terminar en .pdf o .html.</translation>
    </message>
    <message>
        <source>This project&apos;s notebook has no pages.</source>
        <translation>El cuaderno de este proyecto no tiene páginas.</translation>
    </message>
    <message>
        <source>An image of %1 × %2 pixels is too large. Lower the resolution, or export as PDF.</source>
        <translation>Una imagen de %1 × %2 píxeles es demasiado grande. Reduzca la resolución o exporte como PDF.</translation>
    </message>
    <message>
        <source>the image could not be encoded</source>
        <translation>no se pudo codificar la imagen</translation>
    </message>
    <message>
        <source>Run or cancel this analysis</source>
        <translation>Ejecutar o cancelar este análisis</translation>
    </message>
    <message>
        <source>Apply to the models</source>
        <translation>Aplicar a los modelos</translation>
    </message>
    <message>
        <source>Send to…</source>
        <translation>Enviar a…</translation>
    </message>
    <message>
        <source>+ Analysis</source>
        <translation>+ Análisis</translation>
    </message>
    <message>
        <source>Add a sweep, a fit or a recovery study</source>
        <translation>Añadir un barrido, un ajuste o un estudio de recuperación</translation>
    </message>
    <message>
        <source>Subject</source>
        <translation>Sujeto</translation>
    </message>
    <message>
        <source>Apply fit</source>
        <translation>Aplicar ajuste</translation>
    </message>
    <message>
        <source>Cancel</source>
        <translation>Cancelar</translation>
    </message>
    <message>
        <source>Run</source>
        <translation>Ejecutar</translation>
    </message>
    <message>
        <source>Use + Analysis to sweep a parameter or a timing, or to ask whether this design could tell the models apart. Import data to lay them over the charts and fit the models to them.</source>
        <translation>Use + Análisis para barrer un parámetro o un tiempo, o para averiguar si este diseño podría distinguir los modelos. Importe datos para superponerlos a los gráficos y ajustar los modelos a ellos.</translation>
    </message>
    <message>
        <source>To fit the models to these data, use + Analysis.</source>
        <translation>Para ajustar los modelos a estos datos, use + Análisis.</translation>
    </message>
    <message>
        <source>Tick the free parameters on the right, then press Run.</source>
        <translation>Marque los parámetros libres a la derecha y pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Further causes of values being left out: %1.</source>
        <translation>Otras causas de exclusión de valores: %1.</translation>
    </message>
    <message>
        <source>Load sweep point</source>
        <translation>Cargar punto del barrido</translation>
    </message>
    <message>
        <source>Export numbers…</source>
        <translation>Exportar números…</translation>
    </message>
    <message>
        <source>Phenomena</source>
        <translation>Fenómenos</translation>
    </message>
    <message>
        <source>&amp;Open as a project</source>
        <translation>&amp;Abrir como proyecto</translation>
    </message>
    <message>
        <source>Scoreboard</source>
        <translation>Puntuaciones</translation>
    </message>
    <message>
        <source>A deleted model</source>
        <translation>Un modelo eliminado</translation>
    </message>
    <message>
        <source>Fitted numbers</source>
        <translation>Parámetros ajustados</translation>
    </message>
    <message>
        <source>−log L</source>
        <translation>−log L</translation>
    </message>
    <message>
        <source>Estimate</source>
        <translation>Estimación</translation>
    </message>
    <message>
        <source>95% interval</source>
        <translation>Intervalo del 95%</translation>
    </message>
    <message>
        <source>True model</source>
        <translation>Modelo real</translation>
    </message>
    <message>
        <source>%1 chosen</source>
        <translation>Elegido: %1</translation>
    </message>
    <message>
        <source>Bias</source>
        <translation>Sesgo</translation>
    </message>
    <message>
        <source>RMS error</source>
        <translation>Error RMS</translation>
    </message>
    <message>
        <source>Estimates</source>
        <translation>Estimaciones</translation>
    </message>
    <message>
        <source>Parameter recovery</source>
        <translation>Recuperación de parámetros</translation>
    </message>
    <message>
        <source>Nothing</source>
        <translation>Nada</translation>
    </message>
    <message>
        <source>Vary</source>
        <translation>Variar</translation>
    </message>
    <message>
        <source>And also</source>
        <translation>Y también</translation>
    </message>
    <message>
        <source>Measure</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Show</source>
        <translation>Mostrar</translation>
    </message>
    <message>
        <source>Measures</source>
        <translation>Medidas</translation>
    </message>
    <message>
        <source>First model</source>
        <translation>Primer modelo</translation>
    </message>
    <message>
        <source>All models</source>
        <translation>Todos los modelos</translation>
    </message>
    <message>
        <source>First data set</source>
        <translation>Primer conjunto de datos</translation>
    </message>
    <message>
        <source>None</source>
        <translation>Ninguno</translation>
    </message>
    <message>
        <source>The kept run alone</source>
        <translation>Solo la ejecución conservada</translation>
    </message>
    <message>
        <source>First group</source>
        <translation>Primer grupo</translation>
    </message>
    <message>
        <source>All groups</source>
        <translation>Todos los grupos</translation>
    </message>
    <message>
        <source>Trials</source>
        <translation>Ensayos</translation>
    </message>
    <message>
        <source>All types</source>
        <translation>Todos los tipos</translation>
    </message>
    <message>
        <source>The last test</source>
        <translation>La última prueba</translation>
    </message>
    <message>
        <source>Align on</source>
        <translation>Alinear con</translation>
    </message>
    <message>
        <source>Trial start</source>
        <translation>Inicio del ensayo</translation>
    </message>
    <message>
        <source>Split delivered and omitted</source>
        <translation>Separar entregadas y omitidas</translation>
    </message>
    <message>
        <source>Show what was really to come</source>
        <translation>Mostrar el retorno real</translation>
    </message>
    <message>
        <source>Choose what this chart shows</source>
        <translation>Elegir qué muestra este gráfico</translation>
    </message>
    <message>
        <source>The group in view</source>
        <translation>El grupo a la vista</translation>
    </message>
    <message>
        <source>Enlarge or restore</source>
        <translation>Ampliar o restaurar</translation>
    </message>
    <message>
        <source>Show the numbers</source>
        <translation>Mostrar los números</translation>
    </message>
    <message>
        <source>Copy as image</source>
        <translation>Copiar como imagen</translation>
    </message>
    <message>
        <source>Copy the numbers</source>
        <translation>Copiar los números</translation>
    </message>
    <message>
        <source>Export…</source>
        <translation>Exportar…</translation>
    </message>
    <message>
        <source>Numbers</source>
        <translation>Números</translation>
    </message>
    <message>
        <source>C&amp;opy all</source>
        <translation>C&amp;opiar todo</translation>
    </message>
    <message>
        <source>Play or pause</source>
        <translation>Reproducir o pausar</translation>
    </message>
    <message>
        <source>The trial in view</source>
        <translation>El ensayo a la vista</translation>
    </message>
    <message>
        <source>How Play advances</source>
        <translation>Cómo avanza la reproducción</translation>
    </message>
    <message>
        <source>The subject in view</source>
        <translation>El sujeto a la vista</translation>
    </message>
    <message>
        <source>By trial</source>
        <translation>Por ensayo</translation>
    </message>
    <message>
        <source>By step</source>
        <translation>Por paso</translation>
    </message>
    <message>
        <source>Mean</source>
        <translation>Media</translation>
    </message>
    <message>
        <source>Subject </source>
        <translation>Sujeto </translation>
    </message>
    <message>
        <source>Trial %1 of %2</source>
        <translation>Ensayo %1 de %2</translation>
    </message>
    <message>
        <source>No trials</source>
        <translation>Sin ensayos</translation>
    </message>
    <message>
        <source>interval %1 s</source>
        <translation>intervalo %1 s</translation>
    </message>
    <message>
        <source>background %1</source>
        <translation>fondo %1</translation>
    </message>
    <message>
        <source>Type trials, such as 20A+</source>
        <translation>Escriba ensayos, como 20A+</translation>
    </message>
    <message>
        <source>+ phase</source>
        <translation>+ fase</translation>
    </message>
    <message>
        <source>+ group</source>
        <translation>+ grupo</translation>
    </message>
    <message>
        <source>Edit design</source>
        <translation>Editar diseño</translation>
    </message>
    <message>
        <source>20A+ / 20AB-</source>
        <translation>20A+ / 20AB-</translation>
    </message>
    <message>
        <source>D&amp;uplicate group</source>
        <translation>D&amp;uplicar grupo</translation>
    </message>
    <message>
        <source>Move group u&amp;p</source>
        <translation>&amp;Subir grupo</translation>
    </message>
    <message>
        <source>Move group d&amp;own</source>
        <translation>&amp;Bajar grupo</translation>
    </message>
    <message>
        <source>Delete &amp;group</source>
        <translation>Eliminar &amp;grupo</translation>
    </message>
    <message>
        <source>Move phase &amp;earlier</source>
        <translation>Mover fase &amp;antes</translation>
    </message>
    <message>
        <source>Move phase &amp;later</source>
        <translation>Mover fase &amp;después</translation>
    </message>
    <message>
        <source>Delete p&amp;hase</source>
        <translation>Eliminar &amp;fase</translation>
    </message>
    <message>
        <source>Clear cells</source>
        <translation>Vaciar celdas</translation>
    </message>
    <message>
        <source>Paste design</source>
        <translation>Pegar diseño</translation>
    </message>
    <message>
        <source>New stimulus</source>
        <translation>Nuevo estímulo</translation>
    </message>
    <message>
        <source>Real-time</source>
        <translation>En tiempo real</translation>
    </message>
    <message>
        <source>Trial-level</source>
        <translation>Por ensayos</translation>
    </message>
    <message>
        <source>Interstimulus-interval curve</source>
        <translation>Curva del intervalo entre estímulos</translation>
    </message>
    <message>
        <source>Fit (import data first)</source>
        <translation>Ajuste (importe datos primero)</translation>
    </message>
    <message>
        <source>Fit the models to data</source>
        <translation>Ajustar los modelos a datos</translation>
    </message>
    <message>
        <source>Parameter and model recovery</source>
        <translation>Recuperación de parámetros y modelos</translation>
    </message>
    <message>
        <source>Add to %1</source>
        <translation>Añadir a %1</translation>
    </message>
    <message>
        <source>Add to a new figure</source>
        <translation>Añadir a una figura nueva</translation>
    </message>
    <message>
        <source>Add to the notebook</source>
        <translation>Añadir al cuaderno</translation>
    </message>
    <message>
        <source>%1 is in use. Delete it?</source>
        <translation>%1 está en uso. ¿Desea eliminar este elemento?</translation>
    </message>
    <message>
        <source>This is in use. Delete it?</source>
        <translation>Esto está en uso. ¿Desea eliminarlo?</translation>
    </message>
    <message>
        <source>Undo brings it all back.</source>
        <translation>Deshacer lo recupera todo.</translation>
    </message>
    <message>
        <source>&amp;Delete</source>
        <translation>&amp;Eliminar</translation>
    </message>
    <message>
        <source>Add stimulus</source>
        <translation>Añadir estímulo</translation>
    </message>
    <message>
        <source>Add trial type</source>
        <translation>Añadir tipo de ensayo</translation>
    </message>
    <message>
        <source>Add event</source>
        <translation>Añadir evento</translation>
    </message>
    <message>
        <source>Add group</source>
        <translation>Añadir grupo</translation>
    </message>
    <message>
        <source>Add phase</source>
        <translation>Añadir fase</translation>
    </message>
    <message>
        <source>Add model</source>
        <translation>Añadir modelo</translation>
    </message>
    <message>
        <source>Add figure</source>
        <translation>Añadir figura</translation>
    </message>
    <message>
        <source>Add page</source>
        <translation>Añadir página</translation>
    </message>
    <message>
        <source>Add maze</source>
        <translation>Añadir laberinto</translation>
    </message>
    <message>
        <source>Add agent</source>
        <translation>Añadir agente</translation>
    </message>
    <message>
        <source>Add cell</source>
        <translation>Añadir celda</translation>
    </message>
    <message>
        <source>Keep this run</source>
        <translation>Conservar esta ejecución</translation>
    </message>
    <message>
        <source>Add analysis</source>
        <translation>Añadir análisis</translation>
    </message>
    <message>
        <source>Import data</source>
        <translation>Importar datos</translation>
    </message>
    <message>
        <source>Add panel</source>
        <translation>Añadir panel</translation>
    </message>
    <message>
        <source>Detach timing</source>
        <translation>Desvincular tiempos</translation>
    </message>
    <message>
        <source>Use the usual timing</source>
        <translation>Usar los tiempos habituales</translation>
    </message>
    <message>
        <source>Duplicate trial type</source>
        <translation>Duplicar tipo de ensayo</translation>
    </message>
    <message>
        <source>Duplicate events</source>
        <translation>Duplicar eventos</translation>
    </message>
    <message>
        <source>Duplicate group</source>
        <translation>Duplicar grupo</translation>
    </message>
    <message>
        <source>Duplicate model</source>
        <translation>Duplicar modelo</translation>
    </message>
    <message>
        <source>Duplicate figure</source>
        <translation>Duplicar figura</translation>
    </message>
    <message>
        <source>Duplicate analysis</source>
        <translation>Duplicar análisis</translation>
    </message>
    <message>
        <source>Duplicate panel</source>
        <translation>Duplicar panel</translation>
    </message>
    <message>
        <source>Delete stimulus</source>
        <translation>Eliminar estímulo</translation>
    </message>
    <message>
        <source>Delete trial type</source>
        <translation>Eliminar tipo de ensayo</translation>
    </message>
    <message>
        <source>Delete events</source>
        <translation>Eliminar eventos</translation>
    </message>
    <message>
        <source>Delete group</source>
        <translation>Eliminar grupo</translation>
    </message>
    <message>
        <source>Delete phase</source>
        <translation>Eliminar fase</translation>
    </message>
    <message>
        <source>Delete model</source>
        <translation>Eliminar modelo</translation>
    </message>
    <message>
        <source>Delete page</source>
        <translation>Eliminar página</translation>
    </message>
    <message>
        <source>Delete cell</source>
        <translation>Eliminar celda</translation>
    </message>
    <message>
        <source>Delete kept run</source>
        <translation>Eliminar ejecución conservada</translation>
    </message>
    <message>
        <source>Delete data</source>
        <translation>Eliminar datos</translation>
    </message>
    <message>
        <source>Delete analysis</source>
        <translation>Eliminar análisis</translation>
    </message>
    <message>
        <source>Delete maze</source>
        <translation>Eliminar laberinto</translation>
    </message>
    <message>
        <source>Delete figure</source>
        <translation>Eliminar figura</translation>
    </message>
    <message>
        <source>Delete panel</source>
        <translation>Eliminar panel</translation>
    </message>
    <message>
        <source>Reorder</source>
        <translation>Reordenar</translation>
    </message>
    <message>
        <source>Its events are removed from the trial types %1.</source>
        <translation>Sus eventos se quitan de los tipos de ensayo %1.</translation>
    </message>
    <message>
        <source>It is removed from the design in %1.</source>
        <translation>Se quita del diseño en %1.</translation>
    </message>
    <message>
        <source>Its own parameter values are dropped: %1.</source>
        <translation>Se descartan sus valores propios de parámetros: %1.</translation>
    </message>
    <message>
        <source>Panels that show it change in %1.</source>
        <translation>Cambian los paneles donde aparece, en %1.</translation>
    </message>
    <message>
        <source>Cells that show it change on the pages %1.</source>
        <translation>Cambian las celdas donde aparece, en las páginas %1.</translation>
    </message>
    <message>
        <source>Comma-separated values</source>
        <translation>Valores separados por comas</translation>
    </message>
    <message>
        <source>Excel workbook</source>
        <translation>Libro de Excel</translation>
    </message>
    <message>
        <source>Exported %1</source>
        <translation>Se exportó %1</translation>
    </message>
    <message>
        <source>There are no results yet. %1</source>
        <translation>Aún no hay resultados. %1</translation>
    </message>
    <message>
        <source>Waiting for the results…</source>
        <translation>Esperando los resultados…</translation>
    </message>
    <message>
        <source>Exporting…</source>
        <translation>Exportando…</translation>
    </message>
    <message>
        <source>The export was cancelled</source>
        <translation>Se canceló la exportación</translation>
    </message>
    <message>
        <source>Export as PNG</source>
        <translation>Exportar como PNG</translation>
    </message>
    <message>
        <source>Resolution in dots per inch:</source>
        <translation>Resolución en puntos por pulgada:</translation>
    </message>
    <message>
        <source>Export</source>
        <translation>Exportar</translation>
    </message>
    <message>
        <source>PDF document</source>
        <translation>Documento PDF</translation>
    </message>
    <message>
        <source>SVG drawing</source>
        <translation>Dibujo SVG</translation>
    </message>
    <message>
        <source>PNG image</source>
        <translation>Imagen PNG</translation>
    </message>
    <message>
        <source>Export all figures</source>
        <translation>Exportar todas las figuras</translation>
    </message>
    <message numerus="yes">
        <source>Exported %n figure(s)</source>
        <translation>
            <numerusform>Se exportó %n figura</numerusform>
            <numerusform>Se exportaron %n figuras</numerusform>
        </translation>
    </message>
    <message>
        <source>Copied as an image, and as SVG and PDF for programs that take them</source>
        <translation>Se copió como imagen, y como SVG y PDF para los programas que los admitan</translation>
    </message>
    <message>
        <source>Export source data</source>
        <translation>Exportar datos de origen</translation>
    </message>
    <message>
        <source>%1 data</source>
        <translation>datos de %1</translation>
    </message>
    <message>
        <source>Export numbers</source>
        <translation>Exportar números</translation>
    </message>
    <message>
        <source>schedule of subject %1</source>
        <translation>secuencia del sujeto %1</translation>
    </message>
    <message>
        <source>Export the notebook</source>
        <translation>Exportar el cuaderno</translation>
    </message>
    <message>
        <source>notebook</source>
        <translation>cuaderno</translation>
    </message>
    <message>
        <source>Web page</source>
        <translation>Página web</translation>
    </message>
    <message>
        <source>Paragraph</source>
        <translation>Párrafo</translation>
    </message>
    <message>
        <source>BibTeX</source>
        <translation>BibTeX</translation>
    </message>
    <message>
        <source>Save methods</source>
        <translation>Guardar métodos</translation>
    </message>
    <message>
        <source>methods</source>
        <translation>métodos</translation>
    </message>
    <message>
        <source>Methods</source>
        <translation>Métodos</translation>
    </message>
    <message>
        <source>C&amp;opy</source>
        <translation>C&amp;opiar</translation>
    </message>
    <message>
        <source>&amp;Save…</source>
        <translation>&amp;Guardar…</translation>
    </message>
    <message>
        <source>Figure preview</source>
        <translation>Vista previa de la figura</translation>
    </message>
    <message>
        <source>The figure shows once its results are up to date.</source>
        <translation>La figura aparecerá cuando sus resultados estén al día.</translation>
    </message>
    <message>
        <source>No figure yet. Choose “New figure”, or open a chart&apos;s menu and add it to one.</source>
        <translation>Aún no hay figuras. Elija «Nueva figura», o abra el menú de un gráfico y añádalo a una.</translation>
    </message>
    <message>
        <source>Add a panel with “+ Panel” above.</source>
        <translation>Añada un panel con «+ Panel», arriba.</translation>
    </message>
    <message>
        <source>Span panel</source>
        <translation>Extender panel</translation>
    </message>
    <message>
        <source>Move note or line</source>
        <translation>Mover nota o línea</translation>
    </message>
    <message>
        <source>Reorder panels</source>
        <translation>Reordenar paneles</translation>
    </message>
    <message>
        <source>Choose the figure</source>
        <translation>Elegir la figura</translation>
    </message>
    <message>
        <source>New figure</source>
        <translation>Nueva figura</translation>
    </message>
    <message>
        <source>+ Panel</source>
        <translation>+ Panel</translation>
    </message>
    <message>
        <source>Add a panel</source>
        <translation>Añadir un panel</translation>
    </message>
    <message>
        <source>%1 × %2 mm</source>
        <translation>%1 × %2 mm</translation>
    </message>
    <message>
        <source>%1: too small for these panels</source>
        <translation>%1: no caben estos paneles</translation>
    </message>
    <message>
        <source>Cuebook manual</source>
        <translation>Manual de Cuebook</translation>
    </message>
    <message>
        <source>Search</source>
        <translation>Buscar</translation>
    </message>
    <message>
        <source>Contents</source>
        <translation>Contenido</translation>
    </message>
    <message>
        <source>Back</source>
        <translation>Atrás</translation>
    </message>
    <message>
        <source>Manual</source>
        <translation>Manual</translation>
    </message>
    <message>
        <source>Notation and keys</source>
        <translation>Notación y teclas</translation>
    </message>
    <message>
        <source>Notation</source>
        <translation>Notación</translation>
    </message>
    <message>
        <source>20 trials of A with the outcome, interleaved with 20 of A and B without</source>
        <translation>20 ensayos de A con la consecuencia, intercalados con 20 de A y B sin ella</translation>
    </message>
    <message>
        <source>A double outcome; one on half the trials; a probe, which teaches nothing</source>
        <translation>Una consecuencia doble; una en la mitad de los ensayos; un sondeo, que no enseña nada</translation>
    </message>
    <message>
        <source>One cue after another; a longer name; a trial type by its name</source>
        <translation>Una clave tras otra; un nombre más largo; un tipo de ensayo por su nombre</translation>
    </message>
    <message>
        <source>As a part of a cell: shuffled; as listed; shuffled in blocks</source>
        <translation>Como parte de una celda: al azar; según la lista; al azar por bloques</translation>
    </message>
    <message>
        <source>A whole design, typed into its first cell</source>
        <translation>Un diseño completo, escrito en su primera celda</translation>
    </message>
    <message>
        <source>Drag on a lane</source>
        <translation>Arrastrar en una pista</translation>
    </message>
    <message>
        <source>Draws an event. With Shift, or across lanes, it selects.</source>
        <translation>Dibuja un evento. Con Mayúsculas, o a través de varias pistas, selecciona.</translation>
    </message>
    <message>
        <source>Drag an event, its edge, its top</source>
        <translation>Arrastrar un evento, su lado, su borde superior</translation>
    </message>
    <message>
        <source>Moves it, resizes it, sets its magnitude. Alt turns snapping off, and Escape cancels.</source>
        <translation>Lo mueve, cambia su duración, fija su magnitud. Alt desactiva el imán, y Escape cancela.</translation>
    </message>
    <message>
        <source>Wheel; drag the ruler</source>
        <translation>Rueda; arrastrar la regla</translation>
    </message>
    <message>
        <source>Zooms; pans. So do +, − and 0.</source>
        <translation>Hace zoom; desplaza. También +, − y 0.</translation>
    </message>
    <message>
        <source>↑ ↓;  Ctrl ← →</source>
        <translation>↑ ↓;  Control ← →</translation>
    </message>
    <message>
        <source>The next lane; the next event</source>
        <translation>La pista siguiente; el evento siguiente</translation>
    </message>
    <message>
        <source>Enter; Insert</source>
        <translation>Intro; Insertar</translation>
    </message>
    <message>
        <source>Types the event&apos;s times, or adds one to an empty lane; adds one</source>
        <translation>Edita los tiempos del evento, o añade uno a una pista vacía; añade uno</translation>
    </message>
    <message>
        <source>← →;  Shift ← →;  Shift ↑ ↓</source>
        <translation>← →;  Mayúsculas ← →;  Mayúsculas ↑ ↓</translation>
    </message>
    <message>
        <source>Moves, resizes, changes the magnitude</source>
        <translation>Mueve, cambia la duración, cambia la magnitud</translation>
    </message>
    <message>
        <source>The title</source>
        <translation>El título</translation>
    </message>
    <message>
        <source>Opens the menu of what to show, copy and export</source>
        <translation>Abre el menú para elegir qué mostrar, copiar y exportar</translation>
    </message>
    <message>
        <source>Wheel; Ctrl+wheel; drag</source>
        <translation>Rueda; Control+rueda; arrastrar</translation>
    </message>
    <message>
        <source>Zooms; zooms vertically; pans. A double click resets.</source>
        <translation>Hace zoom; hace zoom vertical; desplaza. Un doble clic restablece.</translation>
    </message>
    <message>
        <source>Click the legend; 1 to 9</source>
        <translation>Clic en la leyenda; 1 a 9</translation>
    </message>
    <message>
        <source>Hides or shows a series</source>
        <translation>Oculta o muestra una serie</translation>
    </message>
    <message>
        <source>← →</source>
        <translation>← →</translation>
    </message>
    <message>
        <source>Moves the cursor, and with Shift pans</source>
        <translation>Mueve el cursor y, con Mayúsculas, desplaza</translation>
    </message>
    <message>
        <source>Notebook</source>
        <translation>Cuaderno</translation>
    </message>
    <message>
        <source>↑ ↓; Enter</source>
        <translation>↑ ↓; Intro</translation>
    </message>
    <message>
        <source>The next cell; writes in a note, until Escape</source>
        <translation>La celda siguiente; escribe en una nota, hasta pulsar Escape</translation>
    </message>
    <message>
        <source>Drag its margin; Ctrl+↑ ↓</source>
        <translation>Arrastrar su margen; Control+↑ ↓</translation>
    </message>
    <message>
        <source>Moves a cell</source>
        <translation>Mueve una celda</translation>
    </message>
    <message>
        <source>Ctrl+wheel</source>
        <translation>Control+rueda</translation>
    </message>
    <message>
        <source>Zooms a chart</source>
        <translation>Hace zoom en un gráfico</translation>
    </message>
    <message>
        <source>Arrows; . # S G E + - C</source>
        <translation>Flechas; . # S G E + - C</translation>
    </message>
    <message>
        <source>Moves over the grid; draws that tile</source>
        <translation>Recorre la cuadrícula; dibuja esa casilla</translation>
    </message>
    <message>
        <source>Figures</source>
        <translation>Figuras</translation>
    </message>
    <message>
        <source>Drag a panel; Ctrl+arrows</source>
        <translation>Arrastrar un panel; Control+flechas</translation>
    </message>
    <message>
        <source>Reorders it</source>
        <translation>Lo reordena</translation>
    </message>
    <message>
        <source>Drag its handle; Shift+arrows</source>
        <translation>Arrastrar su tirador; Mayúsculas+flechas</translation>
    </message>
    <message>
        <source>Spans more columns or rows</source>
        <translation>Abarca más columnas o filas</translation>
    </message>
    <message>
        <source>Number</source>
        <translation>Número</translation>
    </message>
    <message>
        <source>Time (s)</source>
        <translation>Tiempo (s)</translation>
    </message>
    <message>
        <source>Wide columns are</source>
        <translation>Las columnas anchas son</translation>
    </message>
    <message>
        <source>As their headings say</source>
        <translation>Lo que dicen sus encabezados</translation>
    </message>
    <message>
        <source>Or samples, per second</source>
        <translation>O muestras, por segundo</translation>
    </message>
    <message>
        <source>such as 25</source>
        <translation>p. ej., 25</translation>
    </message>
    <message>
        <source>Kind</source>
        <translation>Clase</translation>
    </message>
    <message>
        <source>Duration (s)</source>
        <translation>Duración (s)</translation>
    </message>
    <message>
        <source>The file is</source>
        <translation>El archivo es</translation>
    </message>
    <message>
        <source>A table of trials</source>
        <translation>Una tabla de ensayos</translation>
    </message>
    <message>
        <source>A session&apos;s table, or BIDS</source>
        <translation>Una tabla de sesión, o BIDS</translation>
    </message>
    <message>
        <source>A pyControl log</source>
        <translation>Un registro de pyControl</translation>
    </message>
    <message>
        <source>A Med-PC log</source>
        <translation>Un registro de Med-PC</translation>
    </message>
    <message>
        <source>US, reward</source>
        <translation>US, reward</translation>
    </message>
    <message>
        <source>Session</source>
        <translation>Sesión</translation>
    </message>
    <message>
        <source>Array of times</source>
        <translation>Matriz de tiempos</translation>
    </message>
    <message>
        <source>its letter</source>
        <translation>su letra</translation>
    </message>
    <message>
        <source>Array of codes</source>
        <translation>Matriz de códigos</translation>
    </message>
    <message>
        <source>One tick (s)</source>
        <translation>Un tic (s)</translation>
    </message>
    <message>
        <source>such as 0.01</source>
        <translation>p. ej., 0.01</translation>
    </message>
    <message>
        <source>Trials start earlier by (s)</source>
        <translation>Adelanto del ensayo (s)</translation>
    </message>
    <message>
        <source>Choose which of these events are cues, and which are outcomes.</source>
        <translation>Elija cuáles de estos eventos son claves y cuáles consecuencias.</translation>
    </message>
    <message>
        <source>The log&apos;s events</source>
        <translation>Los eventos del registro</translation>
    </message>
    <message>
        <source>Event (count)</source>
        <translation>Evento (recuento)</translation>
    </message>
    <message>
        <source>Is</source>
        <translation>Es</translation>
    </message>
    <message>
        <source>Call it</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Ends at</source>
        <translation>Termina con</translation>
    </message>
    <message>
        <source>Begins a trial</source>
        <translation>Inicia un ensayo</translation>
    </message>
    <message>
        <source>It has %1 different events, and this list holds %2. Check the columns, or use the command line.</source>
        <translation>Tiene %1 eventos distintos, y en esta lista caben %2. Revise las columnas o use la línea de comandos.</translation>
    </message>
    <message>
        <source>Its own end</source>
        <translation>Su propio fin</translation>
    </message>
    <message>
        <source>Left out</source>
        <translation>Excluido</translation>
    </message>
    <message>
        <source>Import %1</source>
        <translation>Importar %1</translation>
    </message>
    <message>
        <source>&amp;Import</source>
        <translation>&amp;Importar</translation>
    </message>
    <message>
        <source>By its name</source>
        <translation>Por su nombre</translation>
    </message>
    <message>
        <source>“%1” is not a number from 0 to %2.</source>
        <translation>«%1» no es un número de 0 a %2.</translation>
    </message>
    <message>
        <source>Between</source>
        <translation>Entre</translation>
    </message>
    <message>
        <source>Upper bound</source>
        <translation>Límite superior</translation>
    </message>
    <message>
        <source>Free in %1</source>
        <translation>Libres en %1</translation>
    </message>
    <message>
        <source>Likelihood</source>
        <translation>Verosimilitud</translation>
    </message>
    <message>
        <source>fitted</source>
        <translation>se ajusta</translation>
    </message>
    <message>
        <source>Scale</source>
        <translation>Escala</translation>
    </message>
    <message>
        <source>Offset</source>
        <translation>Intercepto</translation>
    </message>
    <message>
        <source>Noise SD</source>
        <translation>DE del ruido</translation>
    </message>
    <message>
        <source>Experiments</source>
        <translation>Experimentos</translation>
    </message>
    <message>
        <source>Draw true values from the bounds</source>
        <translation>Sortear valores reales entre los límites</translation>
    </message>
    <message>
        <source>Name</source>
        <translation>Nombre</translation>
    </message>
    <message>
        <source>Of</source>
        <translation>De</translation>
    </message>
    <message>
        <source>The first outcome</source>
        <translation>La primera consecuencia</translation>
    </message>
    <message>
        <source>From</source>
        <translation>Desde</translation>
    </message>
    <message>
        <source>To</source>
        <translation>Hasta</translation>
    </message>
    <message>
        <source>Points</source>
        <translation>Puntos</translation>
    </message>
    <message>
        <source>Models&apos; measure</source>
        <translation>Medida del modelo</translation>
    </message>
    <message>
        <source>Any</source>
        <translation>Cualquiera</translation>
    </message>
    <message>
        <source>Not named</source>
        <translation>Sin nombre</translation>
    </message>
    <message>
        <source>Axis label</source>
        <translation>Etiqueta del eje</translation>
    </message>
    <message>
        <source>Numbers count</source>
        <translation>Se numeran</translation>
    </message>
    <message>
        <source>All trials</source>
        <translation>Todos los ensayos</translation>
    </message>
    <message>
        <source>Each type&apos;s trials</source>
        <translation>Los ensayos de cada tipo</translation>
    </message>
    <message>
        <source>Blocks</source>
        <translation>Los bloques</translation>
    </message>
    <message>
        <source>Trial types in the design</source>
        <translation>Tipos de ensayo en el diseño</translation>
    </message>
    <message>
        <source>Groups in the design</source>
        <translation>Grupos en el diseño</translation>
    </message>
    <message>
        <source>Phases in the design</source>
        <translation>Fases en el diseño</translation>
    </message>
    <message>
        <source>Probe</source>
        <translation>Sondeo</translation>
    </message>
    <message>
        <source>A test that leaves no mark: nothing is learned on it</source>
        <translation>Una prueba que no deja rastro: en ella no se aprende nada</translation>
    </message>
    <message>
        <source>Remove trials</source>
        <translation>Quitar ensayos</translation>
    </message>
    <message>
        <source>%1 more. Edit them as text in the table.</source>
        <translation>%1 más. Edítelos como texto en la tabla.</translation>
    </message>
    <message>
        <source>Add trials…</source>
        <translation>Añadir ensayos…</translation>
    </message>
    <message>
        <source>Add trials</source>
        <translation>Añadir ensayos</translation>
    </message>
    <message>
        <source>New trial type</source>
        <translation>Nuevo tipo de ensayo</translation>
    </message>
    <message>
        <source>Order</source>
        <translation>Orden</translation>
    </message>
    <message>
        <source>Trials per block</source>
        <translation>Ensayos por bloque</translation>
    </message>
    <message>
        <source>fewest</source>
        <translation>mínimo</translation>
    </message>
    <message>
        <source>Longest run of one type</source>
        <translation>Racha máx. de un tipo</translation>
    </message>
    <message>
        <source>any</source>
        <translation>sin límite</translation>
    </message>
    <message>
        <source>Interval</source>
        <translation>Intervalo</translation>
    </message>
    <message>
        <source>New context</source>
        <translation>Nuevo contexto</translation>
    </message>
    <message>
        <source>Background</source>
        <translation>De fondo</translation>
    </message>
    <message>
        <source>Outcomes that come at random, whatever the cues</source>
        <translation>Consecuencias que llegan al azar, con independencia de las claves</translation>
    </message>
    <message>
        <source>Rate per second</source>
        <translation>Tasa por segundo</translation>
    </message>
    <message>
        <source>During trials too</source>
        <translation>También en los ensayos</translation>
    </message>
    <message>
        <source>Interval, context and background</source>
        <translation>Intervalo, contexto y fondo</translation>
    </message>
    <message>
        <source>Give these settings to…</source>
        <translation>Aplicar estas opciones a…</translation>
    </message>
    <message>
        <source>Copy interval, context and background</source>
        <translation>Copiar intervalo, contexto y fondo</translation>
    </message>
    <message>
        <source>Every group in this phase</source>
        <translation>Todos los grupos de esta fase</translation>
    </message>
    <message>
        <source>Every phase of this group</source>
        <translation>Todas las fases de este grupo</translation>
    </message>
    <message>
        <source>The whole design</source>
        <translation>Todo el diseño</translation>
    </message>
    <message>
        <source>Move up</source>
        <translation>Subir</translation>
    </message>
    <message>
        <source>Move down</source>
        <translation>Bajar</translation>
    </message>
    <message>
        <source>Move earlier</source>
        <translation>Mover antes</translation>
    </message>
    <message>
        <source>Move later</source>
        <translation>Mover después</translation>
    </message>
    <message>
        <source>Duplicate</source>
        <translation>Duplicar</translation>
    </message>
    <message>
        <source>Delete</source>
        <translation>Eliminar</translation>
    </message>
    <message>
        <source>Write *italic*, **bold**, V_{A}, x^{2} or \delta. A lone - hides the text.</source>
        <translation>Escriba *cursiva*, **negrita**, V_{A}, x^{2} o \delta. Un - aislado oculta el texto.</translation>
    </message>
    <message>
        <source>last</source>
        <translation>último</translation>
    </message>
    <message>
        <source>mean</source>
        <translation>media</translation>
    </message>
    <message>
        <source>automatic</source>
        <translation>auto</translation>
    </message>
    <message>
        <source>Label</source>
        <translation>Etiqueta</translation>
    </message>
    <message>
        <source>Log scale</source>
        <translation>Escala logarítmica</translation>
    </message>
    <message>
        <source>Legend and series</source>
        <translation>Leyenda y series</translation>
    </message>
    <message>
        <source>Legend</source>
        <translation>Leyenda</translation>
    </message>
    <message>
        <source>Above</source>
        <translation>Encima</translation>
    </message>
    <message>
        <source>To the right</source>
        <translation>A la derecha</translation>
    </message>
    <message>
        <source>On the lines</source>
        <translation>Junto a las líneas</translation>
    </message>
    <message>
        <source>Top left</source>
        <translation>Arriba a la izquierda</translation>
    </message>
    <message>
        <source>Top right</source>
        <translation>Arriba a la derecha</translation>
    </message>
    <message>
        <source>Bottom left</source>
        <translation>Abajo a la izquierda</translation>
    </message>
    <message>
        <source>Bottom right</source>
        <translation>Abajo a la derecha</translation>
    </message>
    <message>
        <source>Shown</source>
        <translation>Visible</translation>
    </message>
    <message>
        <source>Show this series</source>
        <translation>Mostrar esta serie</translation>
    </message>
    <message>
        <source>Colour</source>
        <translation>Color</translation>
    </message>
    <message>
        <source>Line style</source>
        <translation>Estilo de línea</translation>
    </message>
    <message>
        <source>Solid</source>
        <translation>Continua</translation>
    </message>
    <message>
        <source>Dashed</source>
        <translation>Discontinua</translation>
    </message>
    <message>
        <source>Dotted</source>
        <translation>Punteada</translation>
    </message>
    <message>
        <source>Dash-dot</source>
        <translation>Raya y punto</translation>
    </message>
    <message>
        <source>Marker</source>
        <translation>Marcador</translation>
    </message>
    <message>
        <source>No marker</source>
        <translation>Sin marcador</translation>
    </message>
    <message>
        <source>Circles</source>
        <translation>Círculos</translation>
    </message>
    <message>
        <source>Squares</source>
        <translation>Cuadrados</translation>
    </message>
    <message>
        <source>Triangles</source>
        <translation>Triángulos</translation>
    </message>
    <message>
        <source>Diamonds</source>
        <translation>Rombos</translation>
    </message>
    <message>
        <source>Horizontal line</source>
        <translation>Línea horizontal</translation>
    </message>
    <message>
        <source>Vertical line</source>
        <translation>Línea vertical</translation>
    </message>
    <message>
        <source>Notes and reference lines</source>
        <translation>Notas y líneas de referencia</translation>
    </message>
    <message>
        <source>Remove note or line</source>
        <translation>Quitar nota o línea</translation>
    </message>
    <message>
        <source>at</source>
        <translation>en</translation>
    </message>
    <message>
        <source>x</source>
        <translation>x</translation>
    </message>
    <message>
        <source>y</source>
        <translation>y</translation>
    </message>
    <message>
        <source>Add a note or line…</source>
        <translation>Añadir una nota o línea…</translation>
    </message>
    <message>
        <source>Add note or line</source>
        <translation>Añadir nota o línea</translation>
    </message>
    <message>
        <source>Language</source>
        <translation>Idioma</translation>
    </message>
    <message>
        <source>Of the automatic labels, the source data and the methods. Names stay as they were typed.</source>
        <translation>De las etiquetas automáticas, los datos de origen y el método. Los nombres quedan como se escribieron.</translation>
    </message>
    <message>
        <source>Page</source>
        <translation>Página</translation>
    </message>
    <message>
        <source>Page size</source>
        <translation>Tamaño de página</translation>
    </message>
    <message>
        <source>Custom size</source>
        <translation>Personalizado</translation>
    </message>
    <message>
        <source>mm</source>
        <translation>mm</translation>
    </message>
    <message>
        <source>Width</source>
        <translation>Ancho</translation>
    </message>
    <message>
        <source>Height</source>
        <translation>Alto</translation>
    </message>
    <message>
        <source>Columns</source>
        <translation>Columnas</translation>
    </message>
    <message>
        <source>At most. A narrow page gets fewer.</source>
        <translation>Como máximo. Una página estrecha tiene menos.</translation>
    </message>
    <message>
        <source>Panels that measure the same thing get one range, and neighbours one set of labels</source>
        <translation>Los paneles que miden lo mismo comparten rango, y los contiguos, también las etiquetas</translation>
    </message>
    <message>
        <source>Share x axes</source>
        <translation>Ejes x comunes</translation>
    </message>
    <message>
        <source>Share y axes</source>
        <translation>Ejes y comunes</translation>
    </message>
    <message>
        <source>Share a common legend</source>
        <translation>Leyenda común</translation>
    </message>
    <message>
        <source>Style</source>
        <translation>Estilo</translation>
    </message>
    <message>
        <source>Type size</source>
        <translation>Tamaño de letra</translation>
    </message>
    <message>
        <source>pt</source>
        <translation>pt</translation>
    </message>
    <message>
        <source>Line width</source>
        <translation>Grosor de línea</translation>
    </message>
    <message>
        <source>Letters</source>
        <translation>Letras</translation>
    </message>
    <message>
        <source>Greyscale</source>
        <translation>Escala de grises</translation>
    </message>
    <message>
        <source>Grid lines</source>
        <translation>Cuadrícula</translation>
    </message>
    <message>
        <source>Use this style in all figures</source>
        <translation>Usar este estilo en todas las figuras</translation>
    </message>
    <message>
        <source>Panel %1</source>
        <translation>Panel %1</translation>
    </message>
    <message>
        <source>Size</source>
        <translation>Tamaño</translation>
    </message>
    <message>
        <source>Rows</source>
        <translation>Filas</translation>
    </message>
    <message>
        <source>Title</source>
        <translation>Título</translation>
    </message>
    <message>
        <source>What it shows</source>
        <translation>Qué muestra</translation>
    </message>
    <message>
        <source>Horizontal axis</source>
        <translation>Eje horizontal</translation>
    </message>
    <message>
        <source>Vertical axis</source>
        <translation>Eje vertical</translation>
    </message>
    <message>
        <source>Colour bar</source>
        <translation>Barra de color</translation>
    </message>
    <message>
        <source>Change “%1”</source>
        <translation>Cambiar «%1»</translation>
    </message>
    <message>
        <source>Type a number, such as %1.</source>
        <translation>Escriba un número, como %1.</translation>
    </message>
    <message>
        <source>Type a whole number from %1 to %2.</source>
        <translation>Escriba un número entero de %1 a %2.</translation>
    </message>
    <message>
        <source>Type a number from %1 to %2.</source>
        <translation>Escriba un número de %1 a %2.</translation>
    </message>
    <message>
        <source>mixed</source>
        <translation>varios</translation>
    </message>
    <message>
        <source>Blue</source>
        <translation>Azul</translation>
    </message>
    <message>
        <source>Vermilion</source>
        <translation>Bermellón</translation>
    </message>
    <message>
        <source>Green</source>
        <translation>Verde</translation>
    </message>
    <message>
        <source>Purple</source>
        <translation>Púrpura</translation>
    </message>
    <message>
        <source>Orange</source>
        <translation>Naranja</translation>
    </message>
    <message>
        <source>Sky blue</source>
        <translation>Celeste</translation>
    </message>
    <message>
        <source>Grey</source>
        <translation>Gris</translation>
    </message>
    <message>
        <source>Black</source>
        <translation>Negro</translation>
    </message>
    <message>
        <source>Other…</source>
        <translation>Otro…</translation>
    </message>
    <message>
        <source>Inspector</source>
        <translation>Inspector</translation>
    </message>
    <message>
        <source>Warning: %1</source>
        <translation>Aviso: %1</translation>
    </message>
    <message>
        <source>Reset to the default</source>
        <translation>Restablecer el valor por defecto</translation>
    </message>
    <message>
        <source>Another view of γ: the wait over which an outcome&apos;s worth falls to 37%</source>
        <translation>Otra forma de ver γ: la espera con la que el valor de una consecuencia baja al 37%</translation>
    </message>
    <message>
        <source>for %1</source>
        <translation>para %1</translation>
    </message>
    <message>
        <source>Remove this value</source>
        <translation>Quitar este valor</translation>
    </message>
    <message>
        <source>Per stimulus, group, phase…</source>
        <translation>Por estímulo, grupo, fase…</translation>
    </message>
    <message>
        <source>Per group or phase…</source>
        <translation>Por grupo o fase…</translation>
    </message>
    <message>
        <source>Per group…</source>
        <translation>Por grupo…</translation>
    </message>
    <message>
        <source>Give it another value in part of the experiment</source>
        <translation>Darle otro valor en una parte del experimento</translation>
    </message>
    <message>
        <source>Add parameter value</source>
        <translation>Añadir valor de parámetro</translation>
    </message>
    <message>
        <source>All of it</source>
        <translation>Todo</translation>
    </message>
    <message>
        <source>Configural cue</source>
        <translation>Clave configuracional</translation>
    </message>
    <message>
        <source>Your own values</source>
        <translation>Valores propios</translation>
    </message>
    <message>
        <source>Preset</source>
        <translation>Preajuste</translation>
    </message>
    <message>
        <source>Sets every value below at once</source>
        <translation>Fija a la vez todos los valores siguientes</translation>
    </message>
    <message>
        <source>Advanced</source>
        <translation>Avanzado</translation>
    </message>
    <message>
        <source>It reads the last trial, or with a trial slider on the page, the one in view.</source>
        <translation>Lee el último ensayo o, si la página tiene un deslizador de ensayos, el que está a la vista.</translation>
    </message>
    <message>
        <source>Overlay on the charts</source>
        <translation>Superponer a los gráficos</translation>
    </message>
    <message>
        <source>Stop overlaying</source>
        <translation>Dejar de superponer</translation>
    </message>
    <message>
        <source>Restore this set-up</source>
        <translation>Restaurar esta configuración</translation>
    </message>
    <message>
        <source>Puts its protocol and models in place of the current ones. This can be undone.</source>
        <translation>Pone su protocolo y sus modelos en lugar de los actuales. Se puede deshacer.</translation>
    </message>
    <message>
        <source>Export its tables…</source>
        <translation>Exportar sus tablas…</translation>
    </message>
    <message>
        <source>By time &amp;step…</source>
        <translation>Por &amp;paso de tiempo…</translation>
    </message>
    <message>
        <source>By &amp;trial…</source>
        <translation>Por &amp;ensayo…</translation>
    </message>
    <message>
        <source>By &amp;cue…</source>
        <translation>Por &amp;clave…</translation>
    </message>
    <message>
        <source>Click a cell to set it up, and drag it by its margin to move it. Double-click a note to write in it.</source>
        <translation>Haga clic en una celda para configurarla, y arrástrela por el margen para moverla. Haga doble clic en una nota para escribir en ella.</translation>
    </message>
    <message>
        <source>Half the page&apos;s width</source>
        <translation>Medio ancho de página</translation>
    </message>
    <message>
        <source>The selected one</source>
        <translation>El seleccionado</translation>
    </message>
    <message>
        <source>Opens on playing step by step</source>
        <translation>Se abre en modo paso a paso</translation>
    </message>
    <message>
        <source>Offers from</source>
        <translation>Valor mínimo</translation>
    </message>
    <message>
        <source>Offers up to</source>
        <translation>Valor máximo</translation>
    </message>
    <message>
        <source>What has changed since</source>
        <translation>Cambios desde entonces</translation>
    </message>
    <message>
        <source>Only left and right</source>
        <translation>Solo izquierda y derecha</translation>
    </message>
    <message>
        <source>Each step</source>
        <translation>Cada paso</translation>
    </message>
    <message>
        <source>Reaching a goal</source>
        <translation>Llegar a una meta</translation>
    </message>
    <message>
        <source>Entering a reward</source>
        <translation>Pisar recompensa</translation>
    </message>
    <message>
        <source>Entering a punishment</source>
        <translation>Pisar castigo</translation>
    </message>
    <message>
        <source>Falling off a cliff</source>
        <translation>Caer al acantilado</translation>
    </message>
    <message>
        <source>Learning curves</source>
        <translation>Curvas de aprendizaje</translation>
    </message>
    <message>
        <source>Episodes</source>
        <translation>Episodios</translation>
    </message>
    <message>
        <source>Agents to average</source>
        <translation>Agentes promediados</translation>
    </message>
    <message>
        <source>Most steps in an episode</source>
        <translation>Pasos máx. por episodio</translation>
    </message>
    <message>
        <source>This timing belongs to this trial type alone.</source>
        <translation>Estos tiempos son solo de este tipo de ensayo.</translation>
    </message>
    <message>
        <source>This is the usual timing, which other trial types will share.</source>
        <translation>Estos son los tiempos habituales, que compartirán otros tipos de ensayo.</translation>
    </message>
    <message>
        <source>This timing is shared with %1.</source>
        <translation>Estos tiempos se comparten con %1.</translation>
    </message>
    <message>
        <source>Lets you retime it in this trial type alone</source>
        <translation>Permite cambiar sus tiempos solo en este tipo de ensayo</translation>
    </message>
    <message>
        <source>End of %1</source>
        <translation>Fin de %1</translation>
    </message>
    <message>
        <source>Counted from</source>
        <translation>Contado desde</translation>
    </message>
    <message>
        <source>An anchored event follows the other one, on the timeline and on each trial</source>
        <translation>Un evento anclado sigue al otro, en la línea de tiempo y en cada ensayo</translation>
    </message>
    <message>
        <source>What this experiment asks</source>
        <translation>Qué pregunta este experimento</translation>
    </message>
    <message>
        <source>They differ only where the protocol has something random</source>
        <translation>Solo difieren donde el protocolo tiene algo aleatorio</translation>
    </message>
    <message>
        <source>The same seed gives the same schedules on any machine</source>
        <translation>La misma semilla da las mismas secuencias en cualquier equipo</translation>
    </message>
    <message>
        <source>Usual trial length</source>
        <translation>Duración habitual</translation>
    </message>
    <message>
        <source>Changing the time step converts each model&apos;s rates, so that its timescales stay the same.</source>
        <translation>Al cambiar el paso de tiempo se convierten las tasas de cada modelo, para que sus escalas temporales no varíen.</translation>
    </message>
    <message>
        <source>What suppression is scaled by. Negative if outcomes are aversive.</source>
        <translation>El valor con que se escala la supresión. Negativo si las consecuencias son aversivas.</translation>
    </message>
    <message>
        <source>Symbol</source>
        <translation>Símbolo</translation>
    </message>
    <message>
        <source>What the notation calls it</source>
        <translation>Cómo se llama en la notación</translation>
    </message>
    <message>
        <source>Description</source>
        <translation>Descripción</translation>
    </message>
    <message>
        <source>such as tone</source>
        <translation>p. ej., tono</translation>
    </message>
    <message>
        <source>Replaces the error</source>
        <translation>Sustituye al error</translation>
    </message>
    <message>
        <source>Otherwise its magnitude is added to the error, like a laser pulse on dopamine neurons.</source>
        <translation>Si no, su magnitud se suma al error, como un pulso de láser en las neuronas dopaminérgicas.</translation>
    </message>
    <message>
        <source>A context is on through a trial and its interval. Select a cell of the design to give it to a phase.</source>
        <translation>Un contexto está presente durante todo un ensayo y su intervalo. Seleccione una celda del diseño para asignarlo a una fase.</translation>
    </message>
    <message>
        <source>Usual timing</source>
        <translation>Tiempos habituales</translation>
    </message>
    <message>
        <source>No trial type uses this timing yet.</source>
        <translation>Ningún tipo de ensayo usa aún estos tiempos.</translation>
    </message>
    <message>
        <source>This timing is used in %1.</source>
        <translation>Estos tiempos se usan en %1.</translation>
    </message>
    <message>
        <source>Leave it empty for a name that follows the events</source>
        <translation>Déjelo vacío para que el nombre siga a los eventos</translation>
    </message>
    <message>
        <source>Length</source>
        <translation>Duración</translation>
    </message>
    <message>
        <source>Shares the usual length</source>
        <translation>Usa la duración habitual</translation>
    </message>
    <message>
        <source>Add an event…</source>
        <translation>Añadir un evento…</translation>
    </message>
    <message numerus="yes">
        <source>Used in %n cell(s) of the design.</source>
        <translation>
            <numerusform>Se usa en %n celda del diseño.</numerusform>
            <numerusform>Se usa en %n celdas del diseño.</numerusform>
        </translation>
    </message>
    <message>
        <source>No group gets it yet. Select a cell of the design and add these trials, or type its name there.</source>
        <translation>Aún no lo recibe ningún grupo. Seleccione una celda del diseño y añada estos ensayos, o escriba allí su nombre.</translation>
    </message>
    <message numerus="yes">
        <source>%n event(s)</source>
        <translation>
            <numerusform>%n evento</numerusform>
            <numerusform>%n eventos</numerusform>
        </translation>
    </message>
    <message>
        <source>0 is an instant</source>
        <translation>0 es un instante</translation>
    </message>
    <message>
        <source>A cue&apos;s intensity, or an outcome&apos;s total. Negative is aversive.</source>
        <translation>La intensidad de una clave o el total de una consecuencia. Si es negativa, es aversiva.</translation>
    </message>
    <message>
        <source>Fixed, or drawn anew on each trial</source>
        <translation>Valor fijo, o sorteado de nuevo en cada ensayo</translation>
    </message>
    <message>
        <source>Fixed</source>
        <translation>Fijo</translation>
    </message>
    <message>
        <source>Uniform</source>
        <translation>Uniforme</translation>
    </message>
    <message>
        <source>Exponential</source>
        <translation>Exponencial</translation>
    </message>
    <message>
        <source>List</source>
        <translation>Lista</translation>
    </message>
    <message>
        <source>SD</source>
        <translation>DE</translation>
    </message>
    <message>
        <source>weight</source>
        <translation>peso</translation>
    </message>
    <message>
        <source>Remove value</source>
        <translation>Quitar valor</translation>
    </message>
    <message>
        <source>Add a value</source>
        <translation>Añadir un valor</translation>
    </message>
    <message>
        <source>Speed</source>
        <translation>Velocidad</translation>
    </message>
    <message>
        <source>%1 steps/s</source>
        <translation>%1 pasos/s</translation>
    </message>
    <message>
        <source>Step</source>
        <translation>Paso</translation>
    </message>
    <message>
        <source>Make one move</source>
        <translation>Hacer un movimiento</translation>
    </message>
    <message>
        <source>Finish this episode</source>
        <translation>Terminar este episodio</translation>
    </message>
    <message>
        <source>Restart</source>
        <translation>Reiniciar</translation>
    </message>
    <message>
        <source>Forget everything and start again</source>
        <translation>Olvidarlo todo y empezar de nuevo</translation>
    </message>
    <message>
        <source>Press Play</source>
        <translation>Pulse Reproducir</translation>
    </message>
    <message>
        <source>Episode %1, step %2</source>
        <translation>Episodio %1, paso %2</translation>
    </message>
    <message>
        <source>%1; the last took %2</source>
        <translation>%1; el anterior llevó %2</translation>
    </message>
    <message>
        <source>The maze as text</source>
        <translation>El laberinto como texto</translation>
    </message>
    <message>
        <source>. open   # wall   S start   G goal   E exit   + reward   - punishment   C cliff
Below the grid, lines such as “step: -1” or “wind: 0 1 2” set the rest.</source>
        <translation>. libre   # pared   S inicio   G meta   E salida   + recompensa   - castigo   C acantilado
Bajo la cuadrícula, líneas como «step: -1» o «wind: 0 1 2» fijan lo demás.</translation>
    </message>
    <message>
        <source>Edit the maze as text</source>
        <translation>Editar el laberinto como texto</translation>
    </message>
    <message>
        <source>Add a maze</source>
        <translation>Añadir un laberinto</translation>
    </message>
    <message>
        <source>In a maze, a learning rule has to find the way as well as predict the reward.
Draw your own, or open one of the examples.</source>
        <translation>En un laberinto, una regla de aprendizaje debe hallar el camino además de predecir la recompensa.
Dibuje el suyo o abra uno de los ejemplos.</translation>
    </message>
    <message>
        <source>Export the numbers…</source>
        <translation>Exportar los números…</translation>
    </message>
    <message>
        <source>Draw: %1 (or type %2)</source>
        <translation>Dibujar: %1 (o escriba %2)</translation>
    </message>
    <message>
        <source>As text…</source>
        <translation>Como texto…</translation>
    </message>
    <message>
        <source>+ Agent</source>
        <translation>+ Agente</translation>
    </message>
    <message>
        <source>Add an agent</source>
        <translation>Añadir un agente</translation>
    </message>
    <message>
        <source>Draw on any grid. Click under a column to change its wind.</source>
        <translation>Dibuje en cualquier cuadrícula. Haga clic bajo una columna para cambiar su viento.</translation>
    </message>
    <message>
        <source>Change the wind</source>
        <translation>Cambiar el viento</translation>
    </message>
    <message>
        <source>Draw in the maze</source>
        <translation>Dibujar en el laberinto</translation>
    </message>
    <message>
        <source>Note, in Markdown</source>
        <translation>Nota, en Markdown</translation>
    </message>
    <message>
        <source>An empty note. Double-click to write.</source>
        <translation>Nota vacía. Haga doble clic para escribir.</translation>
    </message>
    <message>
        <source>Edit note</source>
        <translation>Editar nota</translation>
    </message>
    <message>
        <source>What this control was pinned to is no longer in the project.</source>
        <translation>Aquello a lo que estaba fijado este control ya no está en el proyecto.</translation>
    </message>
    <message>
        <source>Nothing to read yet. Select this cell to choose a measure.</source>
        <translation>Aún no hay nada que leer. Seleccione esta celda para elegir una medida.</translation>
    </message>
    <message>
        <source>Select this cell to choose a figure.</source>
        <translation>Seleccione esta celda para elegir una figura.</translation>
    </message>
    <message>
        <source>Choose the page</source>
        <translation>Elegir la página</translation>
    </message>
    <message>
        <source>Nothing here yet. Add notes, live charts and controls with “+ Cell”, or record the current results with “Keep this run”.</source>
        <translation>Aún no hay nada. Añada notas, gráficos dinámicos y controles con «+ Celda», o registre los resultados actuales con «Conservar esta ejecución».</translation>
    </message>
    <message>
        <source>New page</source>
        <translation>Nueva página</translation>
    </message>
    <message>
        <source>+ Cell</source>
        <translation>+ Celda</translation>
    </message>
    <message>
        <source>Add a cell below the selected one</source>
        <translation>Añadir una celda bajo la seleccionada</translation>
    </message>
    <message>
        <source>Move cell</source>
        <translation>Mover celda</translation>
    </message>
    <message>
        <source>Start</source>
        <translation>Iniciar</translation>
    </message>
    <message>
        <source>The charts are out of date. This run will take about %1 s.</source>
        <translation>Los gráficos no están al día. Esta ejecución tardará unos %1 s.</translation>
    </message>
    <message>
        <source>The charts are out of date. %1</source>
        <translation>Los gráficos no están al día. %1</translation>
    </message>
    <message>
        <source>Another program or window has changed %1 since it was opened here.</source>
        <translation>Otro programa u otra ventana ha modificado %1 desde que se abrió aquí.</translation>
    </message>
    <message>
        <source>%1 is open in another window.</source>
        <translation>%1 está abierto en otra ventana.</translation>
    </message>
    <message>
        <source>Examples</source>
        <translation>Ejemplos</translation>
    </message>
    <message>
        <source>Hide the examples</source>
        <translation>Ocultar los ejemplos</translation>
    </message>
    <message>
        <source>&amp;File</source>
        <translation>&amp;Archivo</translation>
    </message>
    <message>
        <source>&amp;New…</source>
        <translation>&amp;Nuevo…</translation>
    </message>
    <message>
        <source>New project</source>
        <translation>Nuevo proyecto</translation>
    </message>
    <message>
        <source>&amp;Open…</source>
        <translation>&amp;Abrir…</translation>
    </message>
    <message>
        <source>Open e&amp;xample…</source>
        <translation>Abrir e&amp;jemplo…</translation>
    </message>
    <message>
        <source>&amp;Phenomena…</source>
        <translation>&amp;Fenómenos…</translation>
    </message>
    <message>
        <source>Open &amp;recent</source>
        <translation>Abrir &amp;reciente</translation>
    </message>
    <message>
        <source>None yet</source>
        <translation>Ninguno todavía</translation>
    </message>
    <message>
        <source>&amp;Save</source>
        <translation>&amp;Guardar</translation>
    </message>
    <message>
        <source>Save &amp;as…</source>
        <translation>Guardar &amp;como…</translation>
    </message>
    <message>
        <source>&amp;Import a table or a log…</source>
        <translation>&amp;Importar una tabla o un registro…</translation>
    </message>
    <message>
        <source>Import &amp;data…</source>
        <translation>Importar &amp;datos…</translation>
    </message>
    <message>
        <source>&amp;Export charts…</source>
        <translation>&amp;Exportar gráficos…</translation>
    </message>
    <message>
        <source>Export nu&amp;mbers</source>
        <translation>Exportar nú&amp;meros</translation>
    </message>
    <message>
        <source>The subject&apos;s sc&amp;hedule…</source>
        <translation>La &amp;secuencia del sujeto…</translation>
    </message>
    <message>
        <source>&amp;Quit</source>
        <translation>&amp;Salir</translation>
    </message>
    <message>
        <source>&amp;Edit</source>
        <translation>&amp;Editar</translation>
    </message>
    <message>
        <source>&amp;Undo</source>
        <translation>&amp;Deshacer</translation>
    </message>
    <message>
        <source>&amp;Undo %1</source>
        <translation>&amp;Deshacer: %1</translation>
    </message>
    <message>
        <source>&amp;Redo</source>
        <translation>&amp;Rehacer</translation>
    </message>
    <message>
        <source>&amp;Redo %1</source>
        <translation>&amp;Rehacer: %1</translation>
    </message>
    <message>
        <source>Cu&amp;t</source>
        <translation>Cor&amp;tar</translation>
    </message>
    <message>
        <source>&amp;Copy</source>
        <translation>&amp;Copiar</translation>
    </message>
    <message>
        <source>&amp;Paste</source>
        <translation>&amp;Pegar</translation>
    </message>
    <message>
        <source>Dup&amp;licate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Select &amp;all</source>
        <translation>&amp;Seleccionar todo</translation>
    </message>
    <message>
        <source>Pre&amp;ferences…</source>
        <translation>Pre&amp;ferencias…</translation>
    </message>
    <message>
        <source>&amp;View</source>
        <translation>&amp;Ver</translation>
    </message>
    <message>
        <source>Go to &amp;project</source>
        <translation>Ir al &amp;proyecto</translation>
    </message>
    <message>
        <source>Go to &amp;design</source>
        <translation>Ir al &amp;diseño</translation>
    </message>
    <message>
        <source>Go to &amp;timeline</source>
        <translation>Ir a la línea de &amp;tiempo</translation>
    </message>
    <message>
        <source>Go to &amp;charts</source>
        <translation>Ir a los &amp;gráficos</translation>
    </message>
    <message>
        <source>Go to &amp;inspector</source>
        <translation>Ir al &amp;inspector</translation>
    </message>
    <message>
        <source>Go to &amp;notebook</source>
        <translation>Ir al &amp;cuaderno</translation>
    </message>
    <message>
        <source>Go to &amp;figures</source>
        <translation>Ir a las &amp;figuras</translation>
    </message>
    <message>
        <source>Go to anal&amp;ysis</source>
        <translation>Ir al a&amp;nálisis</translation>
    </message>
    <message>
        <source>Go to &amp;maze</source>
        <translation>Ir al &amp;laberinto</translation>
    </message>
    <message>
        <source>List pro&amp;blems</source>
        <translation>Mostrar pro&amp;blemas</translation>
    </message>
    <message>
        <source>P&amp;lay or pause</source>
        <translation>&amp;Reproducir o pausar</translation>
    </message>
    <message>
        <source>&amp;Zoom to fit</source>
        <translation>&amp;Ver todo</translation>
    </message>
    <message>
        <source>&amp;Examples at the side</source>
        <translation>&amp;Ejemplos en el lateral</translation>
    </message>
    <message>
        <source>E&amp;xperiment</source>
        <translation>E&amp;xperimento</translation>
    </message>
    <message>
        <source>Add &amp;stimulus</source>
        <translation>Añadir &amp;estímulo</translation>
    </message>
    <message>
        <source>Add &amp;trial type</source>
        <translation>Añadir &amp;tipo de ensayo</translation>
    </message>
    <message>
        <source>Add &amp;event</source>
        <translation>Añadir e&amp;vento</translation>
    </message>
    <message>
        <source>Add &amp;group</source>
        <translation>Añadir &amp;grupo</translation>
    </message>
    <message>
        <source>Add &amp;phase</source>
        <translation>Añadir &amp;fase</translation>
    </message>
    <message>
        <source>Add &amp;model</source>
        <translation>Añadir &amp;modelo</translation>
    </message>
    <message>
        <source>S&amp;ubjects, seed and time step</source>
        <translation>&amp;Sujetos, semilla y paso de tiempo</translation>
    </message>
    <message>
        <source>Start the &amp;run</source>
        <translation>&amp;Iniciar la ejecución</translation>
    </message>
    <message>
        <source>&amp;Cancel the run</source>
        <translation>&amp;Cancelar la ejecución</translation>
    </message>
    <message>
        <source>&amp;Notebook</source>
        <translation>&amp;Cuaderno</translation>
    </message>
    <message>
        <source>&amp;New page</source>
        <translation>&amp;Nueva página</translation>
    </message>
    <message>
        <source>Add &amp;cell</source>
        <translation>&amp;Añadir celda</translation>
    </message>
    <message>
        <source>&amp;Keep this run</source>
        <translation>&amp;Conservar esta ejecución</translation>
    </message>
    <message>
        <source>Export as &amp;PDF…</source>
        <translation>Exportar como &amp;PDF…</translation>
    </message>
    <message>
        <source>Export as &amp;HTML…</source>
        <translation>Exportar como &amp;HTML…</translation>
    </message>
    <message>
        <source>Fi&amp;gure</source>
        <translation>&amp;Figura</translation>
    </message>
    <message>
        <source>&amp;New figure</source>
        <translation>&amp;Nueva figura</translation>
    </message>
    <message>
        <source>Add &amp;panel</source>
        <translation>Añadir &amp;panel</translation>
    </message>
    <message>
        <source>&amp;Export…</source>
        <translation>&amp;Exportar…</translation>
    </message>
    <message>
        <source>Source &amp;data…</source>
        <translation>&amp;Datos de origen…</translation>
    </message>
    <message>
        <source>&amp;Methods…</source>
        <translation>&amp;Métodos…</translation>
    </message>
    <message>
        <source>Export &amp;all figures</source>
        <translation>Exportar &amp;todas las figuras</translation>
    </message>
    <message>
        <source>As %1…</source>
        <translation>Como %1…</translation>
    </message>
    <message>
        <source>&amp;Help</source>
        <translation>A&amp;yuda</translation>
    </message>
    <message>
        <source>&amp;Manual</source>
        <translation>&amp;Manual</translation>
    </message>
    <message>
        <source>&amp;Tutorial</source>
        <translation>&amp;Tutorial</translation>
    </message>
    <message>
        <source>&amp;Notation and keys</source>
        <translation>&amp;Notación y teclas</translation>
    </message>
    <message>
        <source>&amp;About Cuebook</source>
        <translation>&amp;Acerca de Cuebook</translation>
    </message>
    <message>
        <source>About Cuebook</source>
        <translation>Acerca de Cuebook</translation>
    </message>
    <message>
        <source>Cuebook %1
A lab notebook for conditioning experiments.

Free software under the GNU General Public License, version 3 or later. It includes Liberation Sans, under the SIL Open Font License.</source>
        <translation>Cuebook %1
Un cuaderno de laboratorio para experimentos de condicionamiento.

Software libre bajo la Licencia Pública General de GNU, versión 3 o posterior. Incluye Liberation Sans, bajo la SIL Open Font License.</translation>
    </message>
    <message>
        <source>Analysis</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>The language changes when Cuebook next starts.</source>
        <translation>El idioma cambiará la próxima vez que se inicie Cuebook.</translation>
    </message>
    <message>
        <source>This is a machine translation. The manual is in English.</source>
        <translation>Esta es una traducción automática. El manual está en inglés.</translation>
    </message>
    <message>
        <source>As the system</source>
        <translation>Como el sistema</translation>
    </message>
    <message>
        <source>Light</source>
        <translation>Clara</translation>
    </message>
    <message>
        <source>Dark</source>
        <translation>Oscura</translation>
    </message>
    <message>
        <source>&amp;Appearance</source>
        <translation>&amp;Apariencia</translation>
    </message>
    <message>
        <source>&amp;Language</source>
        <translation>&amp;Idioma</translation>
    </message>
    <message>
        <source>Preferences</source>
        <translation>Preferencias</translation>
    </message>
    <message>
        <source>Untitled</source>
        <translation>Sin título</translation>
    </message>
    <message>
        <source>Open</source>
        <translation>Abrir</translation>
    </message>
    <message>
        <source>All files (*)</source>
        <translation>Todos los archivos (*)</translation>
    </message>
    <message>
        <source>Import a table or a log</source>
        <translation>Importar una tabla o un registro</translation>
    </message>
    <message>
        <source>Import</source>
        <translation>Importar</translation>
    </message>
    <message>
        <source>Save project</source>
        <translation>Guardar proyecto</translation>
    </message>
    <message>
        <source>Cuebook project</source>
        <translation>Proyecto de Cuebook</translation>
    </message>
    <message>
        <source>Save under another &amp;name…</source>
        <translation>Guardar con otro &amp;nombre…</translation>
    </message>
    <message>
        <source>&amp;Overwrite</source>
        <translation>&amp;Sobrescribir</translation>
    </message>
    <message>
        <source>Saving…</source>
        <translation>Guardando…</translation>
    </message>
    <message>
        <source>Not saved. Any earlier file is unchanged.</source>
        <translation>No se guardó. Cualquier archivo anterior queda intacto.</translation>
    </message>
    <message>
        <source>%1 The project is still open, and any earlier file is unchanged.</source>
        <translation>%1 El proyecto sigue abierto, y el archivo anterior, si lo había, no ha cambiado.</translation>
    </message>
    <message>
        <source>Saved %1</source>
        <translation>Se guardó %1</translation>
    </message>
    <message>
        <source>Save the changes to “%1”?</source>
        <translation>¿Desea guardar los cambios de «%1»?</translation>
    </message>
    <message>
        <source>&amp;Don&apos;t save</source>
        <translation>&amp;No guardar</translation>
    </message>
    <message>
        <source>Cuebook stopped with unsaved changes to “%1”, last edited on %2.</source>
        <translation>Cuebook se cerró con cambios sin guardar en «%1», editado por última vez el %2.</translation>
    </message>
    <message>
        <source>&amp;Recover</source>
        <translation>&amp;Recuperar</translation>
    </message>
    <message>
        <source>&amp;Discard them</source>
        <translation>&amp;Descartarlos</translation>
    </message>
    <message>
        <source>Not now</source>
        <translation>Ahora no</translation>
    </message>
    <message>
        <source>Project</source>
        <translation>Proyecto</translation>
    </message>
    <message>
        <source>&amp;Rename</source>
        <translation>Cambiar &amp;nombre</translation>
    </message>
    <message>
        <source>D&amp;uplicate</source>
        <translation>D&amp;uplicar</translation>
    </message>
    <message>
        <source>Stimuli</source>
        <translation>Estímulos</translation>
    </message>
    <message>
        <source>Trial types</source>
        <translation>Tipos de ensayo</translation>
    </message>
    <message>
        <source>Models</source>
        <translation>Modelos</translation>
    </message>
    <message>
        <source>Analyses</source>
        <translation>Análisis</translation>
    </message>
    <message>
        <source>Kept runs</source>
        <translation>Ejecuciones conservadas</translation>
    </message>
    <message>
        <source>Maze agents</source>
        <translation>Agentes del laberinto</translation>
    </message>
    <message>
        <source>Switch model on</source>
        <translation>Activar modelo</translation>
    </message>
    <message>
        <source>Switch model off</source>
        <translation>Desactivar modelo</translation>
    </message>
    <message>
        <source>Up to date</source>
        <translation>Al día</translation>
    </message>
    <message>
        <source>Running…</source>
        <translation>Ejecutando…</translation>
    </message>
    <message>
        <source>Waiting to start</source>
        <translation>En espera</translation>
    </message>
    <message>
        <source>Cannot run</source>
        <translation>No se puede ejecutar</translation>
    </message>
    <message>
        <source>%1 · %2 × %3 · seed %4 · step %5</source>
        <translation>%1 · %2 × %3 · semilla %4 · paso %5</translation>
    </message>
    <message numerus="yes">
        <source>%n group(s)</source>
        <translation>
            <numerusform>%n grupo</numerusform>
            <numerusform>%n grupos</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n subject(s)</source>
        <translation>
            <numerusform>%n sujeto</numerusform>
            <numerusform>%n sujetos</numerusform>
        </translation>
    </message>
    <message>
        <source>Problems</source>
        <translation>Problemas</translation>
    </message>
    <message>
        <source>Error: %1</source>
        <translation>Error: %1</translation>
    </message>
    <message>
        <source>List the problems</source>
        <translation>Mostrar los problemas</translation>
    </message>
    <message>
        <source>Progress</source>
        <translation>Progreso</translation>
    </message>
    <message>
        <source>No problems</source>
        <translation>Sin problemas</translation>
    </message>
    <message numerus="yes">
        <source>%n problem(s)</source>
        <translation>
            <numerusform>%n problema</numerusform>
            <numerusform>%n problemas</numerusform>
        </translation>
    </message>
    <message>
        <source>Phases</source>
        <translation>Fases</translation>
    </message>
    <message>
        <source>Subject %1</source>
        <translation>Sujeto %1</translation>
    </message>
    <message>
        <source>The trials show here once the design can run.</source>
        <translation>Los ensayos aparecerán aquí cuando el diseño se pueda ejecutar.</translation>
    </message>
    <message>
        <source>(tall: reinforced)</source>
        <translation>(altos: reforzados)</translation>
    </message>
    <message>
        <source>Reorder phases</source>
        <translation>Reordenar fases</translation>
    </message>
    <message>
        <source>Move events</source>
        <translation>Mover eventos</translation>
    </message>
    <message>
        <source>Resize events</source>
        <translation>Cambiar duración de eventos</translation>
    </message>
    <message>
        <source>Change magnitude</source>
        <translation>Cambiar magnitud</translation>
    </message>
    <message>
        <source>Change trial length</source>
        <translation>Cambiar duración del ensayo</translation>
    </message>
    <message>
        <source>Draw event</source>
        <translation>Dibujar evento</translation>
    </message>
    <message>
        <source>Paste events</source>
        <translation>Pegar eventos</translation>
    </message>
    <message>
        <source>&amp;Add event on this lane</source>
        <translation>&amp;Añadir evento en esta pista</translation>
    </message>
    <message>
        <source>De&amp;tach timing</source>
        <translation>&amp;Desvincular tiempos</translation>
    </message>
    <message>
        <source>Zoom to &amp;fit</source>
        <translation>&amp;Ver todo</translation>
    </message>
    <message>
        <source>throughout</source>
        <translation>en todo momento</translation>
    </message>
    <message>
        <source>at %1</source>
        <translation>en t = %1</translation>
    </message>
    <message>
        <source>Drag along a lane to draw an event, or double-click to drop one.</source>
        <translation>Arrastre por una pista para dibujar un evento, o haga doble clic para colocar uno.</translation>
    </message>
    <message>
        <source>Add an event with “+ Event” above.</source>
        <translation>Añada un evento con «+ Evento», arriba.</translation>
    </message>
    <message>
        <source>p = %1</source>
        <translation>p = %1</translation>
    </message>
    <message>
        <source>detached</source>
        <translation>desvinculado</translation>
    </message>
    <message>
        <source>Trial length</source>
        <translation>Duración del ensayo</translation>
    </message>
    <message>
        <source>variable timing</source>
        <translation>tiempos variables</translation>
    </message>
    <message>
        <source>Choose the trial type</source>
        <translation>Elegir el tipo de ensayo</translation>
    </message>
    <message>
        <source>+ Event</source>
        <translation>+ Evento</translation>
    </message>
    <message>
        <source>Add an event at its stimulus&apos;s usual time</source>
        <translation>Añadir un evento en el momento habitual de su estímulo</translation>
    </message>
    <message>
        <source>Fit</source>
        <translation>Ver todo</translation>
    </message>
    <message>
        <source>Zoom to fit the trial</source>
        <translation>Ver el ensayo completo</translation>
    </message>
    <message>
        <source>Hold Alt to drag freely</source>
        <translation>Mantenga pulsada Alt para arrastrar libremente</translation>
    </message>
    <message>
        <source>Show one trial</source>
        <translation>Mostrar un ensayo</translation>
    </message>
    <message>
        <source>Show the whole session</source>
        <translation>Mostrar toda la sesión</translation>
    </message>
    <message>
        <source>Snap %1</source>
        <translation>Imán %1</translation>
    </message>
    <message>
        <source>Drag to change the trial&apos;s length</source>
        <translation>Arrastre para cambiar la duración del ensayo</translation>
    </message>
    <message numerus="yes">
        <source>Its timing is shared with %n other trial type(s).</source>
        <translation>
            <numerusform>Comparte sus tiempos con %n tipo de ensayo más.</numerusform>
            <numerusform>Comparte sus tiempos con %n tipos de ensayo más.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>Replace the existing file(s)?</source>
        <translation>
            <numerusform>¿Desea reemplazar el archivo existente?</numerusform>
            <numerusform>¿Desea reemplazar los archivos existentes?</numerusform>
        </translation>
    </message>
    <message>
        <source>&amp;Replace</source>
        <translation>&amp;Reemplazar</translation>
    </message>
    <message>
        <source>OK</source>
        <translation>Aceptar</translation>
    </message>
    <message>
        <source>Reading…</source>
        <translation>Leyendo…</translation>
    </message>
    <message>
        <source>All that has not been revised agrees with a rerun to 1e-9. Runs compared: %1.</source>
        <translation>Todo lo que no se ha revisado coincide con una nueva ejecución hasta 1e-9. Ejecuciones comparadas: %1.</translation>
    </message>
    <message>
        <source>These results are outdated. Cuebook %1 computed them, and these have been revised since: %2.</source>
        <translation>Estos resultados están desactualizados. Los calculó Cuebook %1, y desde entonces se ha revisado lo siguiente: %2.</translation>
    </message>
    <message>
        <source>These results are outdated, because the project has changed since.</source>
        <translation>Estos resultados están desactualizados, porque el proyecto ha cambiado desde entonces.</translation>
    </message>
    <message>
        <source>These data sets refer to it: %1.</source>
        <translation>Estos conjuntos de datos hacen referencia a ello: %1.</translation>
    </message>
    <message>
        <source>These analyses use it: %1.</source>
        <translation>Estos análisis lo usan: %1.</translation>
    </message>
    <message>
        <source>it is a folder</source>
        <translation>es una carpeta</translation>
    </message>
    <message>
        <source>there is no folder %1</source>
        <translation>no existe la carpeta %1</translation>
    </message>
    <message>
        <source>it or its folder is read-only</source>
        <translation>el archivo o su carpeta es de solo lectura</translation>
    </message>
    <message>
        <source>The results stored in %1 are those of Cuebook %2, so this version computes them again.</source>
        <translation>Los resultados guardados en %1 son de Cuebook %2, así que esta versión los calcula de nuevo.</translation>
    </message>
    <message>
        <source>Some numbers will change, because these have been revised: %1. Kept runs stay as they were.</source>
        <translation>Algunos números cambiarán, porque se ha revisado lo siguiente: %1. Las ejecuciones conservadas quedan como estaban.</translation>
    </message>
    <message>
        <source>%1 is named for two outputs. Give each a file of its own.</source>
        <translation>%1 se indica para dos salidas. Dé a cada una su propio archivo.</translation>
    </message>
    <message>
        <source>no model here has “%1”. The presets are %2.</source>
        <translation>ningún modelo de aquí tiene «%1». Los preajustes son %2.</translation>
    </message>
    <message>
        <source>%1: not compared in what has been revised since Cuebook %2: %3.</source>
        <translation>%1: no se compara en lo que se ha revisado desde Cuebook %2: %3.</translation>
    </message>
    <message>
        <source>Some results stored in %1 cannot be read: %2.</source>
        <translation>No se pueden leer algunos resultados guardados en %1: %2.</translation>
    </message>
    <message>
        <source>There is not enough memory. Close other programs, and try again.</source>
        <translation>No hay memoria suficiente. Cierre otros programas e inténtelo de nuevo.</translation>
    </message>
    <message>
        <source>Cuebook met a fault of its own (%1).</source>
        <translation>Cuebook ha encontrado un fallo propio (%1).</translation>
    </message>
    <message>
        <source>No stimulus looks like an outcome, so nothing is predicted. Name one as an outcome, or change its kind.</source>
        <translation>Ningún estímulo parece una consecuencia, así que no se predice nada. Indique uno como consecuencia o cambie su clase.</translation>
    </message>
    <message>
        <source>Taken as outcomes: %1. Name others as outcomes, or change their kind.</source>
        <translation>Se toman como consecuencias: %1. Indique otros como consecuencias o cambie su clase.</translation>
    </message>
    <message>
        <source>none of the stimuli (%1) is marked as an outcome. Add a column “kind”, call one US or reward, or name it as an outcome.</source>
        <translation>ninguno de los estímulos (%1) está marcado como consecuencia. Añada una columna «kind», llame a uno US o reward, o indíquelo como consecuencia.</translation>
    </message>
    <message>
        <source>its onsets rise from each trial to the next, as on a session&apos;s clock. If so, import it as a session&apos;s table. If they count from each trial&apos;s start, add a column trial_length.</source>
        <translation>sus inicios crecen de un ensayo al siguiente, como en el reloj de una sesión. Si es así, impórtela como tabla de una sesión. Si cuentan desde el comienzo de cada ensayo, añada una columna trial_length.</translation>
    </message>
    <message>
        <source>There are no data yet. Import some to see them here.</source>
        <translation>Aún no hay datos. Importe algunos para verlos aquí.</translation>
    </message>
    <message>
        <source>This project has no maze.</source>
        <translation>Este proyecto no tiene laberinto.</translation>
    </message>
    <message>
        <source>the time step, the usual trial length or the largest outcome is out of range</source>
        <translation>el paso de tiempo, la duración habitual del ensayo o la mayor consecuencia está fuera de rango</translation>
    </message>
    <message>
        <source>the stimulus “%1”</source>
        <translation>el estímulo «%1»</translation>
    </message>
    <message>
        <source>the trial type “%1”</source>
        <translation>el tipo de ensayo «%1»</translation>
    </message>
    <message>
        <source>the model “%1”</source>
        <translation>el modelo «%1»</translation>
    </message>
    <message>
        <source>the figure “%1”</source>
        <translation>la figura «%1»</translation>
    </message>
    <message>
        <source>the page “%1”</source>
        <translation>la página «%1»</translation>
    </message>
    <message>
        <source>the data set “%1”</source>
        <translation>el conjunto de datos «%1»</translation>
    </message>
    <message>
        <source>the analysis “%1”</source>
        <translation>el análisis «%1»</translation>
    </message>
    <message>
        <source>the maze</source>
        <translation>el laberinto</translation>
    </message>
    <message>
        <source>the id %1 is out of range, or is used twice</source>
        <translation>el identificador %1 está fuera de rango o se usa dos veces</translation>
    </message>
    <message>
        <source>%1 has a number that is infinite or missing</source>
        <translation>%1 tiene un número infinito o ausente</translation>
    </message>
    <message>
        <source>%1 has a setting that is out of range</source>
        <translation>%1 tiene un ajuste fuera de rango</translation>
    </message>
    <message>
        <source>%1 refers to something that is not in the project</source>
        <translation>%1 hace referencia a algo que no está en el proyecto</translation>
    </message>
    <message>
        <source>the kept run “%1”: %2</source>
        <translation>la ejecución conservada «%1»: %2</translation>
    </message>
    <message>
        <source>the data set “%1” has an observation that is out of range</source>
        <translation>el conjunto de datos «%1» tiene una observación fuera de rango</translation>
    </message>
    <message>
        <source>Strength before the trial</source>
        <translation>Fuerza antes del ensayo</translation>
    </message>
    <message>
        <source>the rule %1</source>
        <translation>la regla %1</translation>
    </message>
    <message>
        <source>the measure “%1”</source>
        <translation>la medida «%1»</translation>
    </message>
    <message>
        <source>the values diverged on %1.</source>
        <translation>los valores divergieron en %1.</translation>
    </message>
    <message>
        <source>A sweep&apos;s results would not fit in memory. Use fewer values, or write the sweep to a file.</source>
        <translation>Los resultados de un barrido no cabrían en la memoria. Use menos valores o escriba el barrido en un archivo.</translation>
    </message>
    <message>
        <source>its document is larger than the limit of %1 MB</source>
        <translation>su documento supera el límite de %1 MB</translation>
    </message>
    <message>
        <source>its document is damaged at line %1, where &lt;%2&gt; should come</source>
        <translation>su documento está dañado en la línea %1, donde debería ir &lt;%2&gt;</translation>
    </message>
    <message>
        <source>its part “%1” unpacks to %2 MB, and the limit is %3 MB</source>
        <translation>su parte «%1» ocupa %2 MB descomprimida, y el límite es %3 MB</translation>
    </message>
    <message>
        <source>%1 Press Run to bring them up to date.</source>
        <translation>%1 Pulse Ejecutar para actualizarlos.</translation>
    </message>
    <message>
        <source>That change is refused, since it would damage the project: %1.</source>
        <translation>Se rechaza ese cambio, porque dañaría el proyecto: %1.</translation>
    </message>
    <message>
        <source>Data&apos;s time 0 at</source>
        <translation>Tiempo 0 de los datos en</translation>
    </message>
    <message>
        <source>%1 Your project is still open.</source>
        <translation>%1 Su proyecto sigue abierto.</translation>
    </message>
    <message>
        <source>Which of a type&apos;s trials in a phase to read (default: last)</source>
        <translation>Qué ensayo de un tipo se lee en cada fase (por defecto: last)</translation>
    </message>
    <message>
        <source>%1 shows, for each subject, the mean of each type&apos;s trials in the phase.</source>
        <translation>%1 muestra, para cada sujeto, la media de los ensayos de cada tipo en la fase.</translation>
    </message>
    <message>
        <source>%1 shows the first trial of each type in the phase.</source>
        <translation>%1 muestra el primer ensayo de cada tipo en la fase.</translation>
    </message>
    <message>
        <source>%1 shows the last trial of each type in the phase.</source>
        <translation>%1 muestra el último ensayo de cada tipo en la fase.</translation>
    </message>
    <message>
        <source>The chart “%1”</source>
        <translation>El gráfico «%1»</translation>
    </message>
    <message>
        <source>mean of trials</source>
        <translation>media de los ensayos</translation>
    </message>
    <message>
        <source>first trial</source>
        <translation>primer ensayo</translation>
    </message>
    <message>
        <source>last trial</source>
        <translation>último ensayo</translation>
    </message>
    <message>
        <source>Mean response over the cue</source>
        <translation>Respuesta media durante la clave</translation>
    </message>
    <message>
        <source>Baseline before the cue</source>
        <translation>Línea base antes de la clave</translation>
    </message>
    <message>
        <source>Elevation over baseline</source>
        <translation>Elevación sobre la línea base</translation>
    </message>
    <message>
        <source>by line %1 its texts and white space are longer than the limit of %2 MB</source>
        <translation>en la línea %1 sus textos y espacios en blanco ya superan el límite de %2 MB</translation>
    </message>
    <message>
        <source>The numbers of these kept runs are lost, so their charts show a rerun by this version: %1.</source>
        <translation>Se han perdido los números de estas ejecuciones conservadas, así que sus gráficos muestran una nueva ejecución de esta versión: %1.</translation>
    </message>
    <message>
        <source>with the one that begins “%1”, its texts are longer than the limit of %2 MB</source>
        <translation>con el que empieza por «%1», sus textos superan el límite de %2 MB</translation>
    </message>
    <message>
        <source>Each point is a whole run (%1 of each type). Click one to load its values.</source>
        <translation>Cada punto es una ejecución completa (%1 de cada tipo). Haga clic en uno para cargar sus valores.</translation>
    </message>
    <message>
        <source>Mean of the phase&apos;s trials</source>
        <translation>Media de los ensayos de la fase</translation>
    </message>
    <message>
        <source>First trial</source>
        <translation>Primer ensayo</translation>
    </message>
    <message>
        <source>Last trial</source>
        <translation>Último ensayo</translation>
    </message>
    <message>
        <source>The recovery copy is not up to date, so save your work. %1</source>
        <translation>La copia de recuperación no está al día, así que guarde su trabajo. %1</translation>
    </message>
    <message>
        <source>What the subject did, such as licks, to keep as a signal</source>
        <translation>Lo que hizo el sujeto, como los lametones, para guardarlo como señal</translation>
    </message>
    <message>
        <source>How long after it the trial ends (default: 2 s past the usual outcome)</source>
        <translation>Cuánto después termina el ensayo (por defecto: 2 s tras la consecuencia habitual)</translation>
    </message>
    <message>
        <source>A silence that starts a new session (default: 4)</source>
        <translation>Un silencio que inicia una sesión nueva (por defecto: 4)</translation>
    </message>
    <message>
        <source>One session of a Med-PC file (default: all)</source>
        <translation>Una sesión de un archivo de Med-PC (por defecto: todas)</translation>
    </message>
    <message>
        <source>--cue, --response, --lead, --window and --session-gap apply only to a log, with --cut-at.</source>
        <translation>--cue, --response, --lead, --window y --session-gap solo valen para un registro, con --cut-at.</translation>
    </message>
    <message>
        <source>A .cuebook project, a PALMS .rw file or a calmr design; or event tables, logs and folders of them</source>
        <translation>Un proyecto .cuebook, un archivo .rw de PALMS o un diseño de calmr; o tablas de eventos, registros y sus carpetas</translation>
    </message>
    <message>
        <source>%1 was not made from logs, so it takes no further files.</source>
        <translation>%1 no se creó a partir de registros, así que no admite más archivos.</translation>
    </message>
    <message>
        <source>--subjects has no effect, since every subject here was recorded.</source>
        <translation>--subjects no tiene efecto, pues aquí todos los sujetos están registrados.</translation>
    </message>
    <message>
        <source>Shows</source>
        <translation>Muestra</translation>
    </message>
    <message>
        <source>Fails to show</source>
        <translation>No muestra</translation>
    </message>
    <message>
        <source>A row for each subject, in place of means</source>
        <translation>Una fila por sujeto, en lugar de medias</translation>
    </message>
    <message>
        <source>One subject alone, by its name or number</source>
        <translation>Un solo sujeto, por su nombre o número</translation>
    </message>
    <message>
        <source>Write what subjects get, as an event table or a run sheet</source>
        <translation>Escribir lo que reciben los sujetos, como tabla de eventos u hoja de sesiones</translation>
    </message>
    <message>
        <source>Its name or number (default: 1, or all that were recorded)</source>
        <translation>Su nombre o número (por defecto: 1, o todos los registrados)</translation>
    </message>
    <message>
        <source>A row for each trial of every subject, with clock times and physical stimuli</source>
        <translation>Una fila por ensayo de cada sujeto, con tiempos de reloj y estímulos físicos</translation>
    </message>
    <message>
        <source>No subject in the data has a recorded subject&apos;s name, so each is set beside its group&apos;s mean.</source>
        <translation>Ningún sujeto de los datos se llama como uno registrado, así que cada uno se compara con la media de su grupo.</translation>
    </message>
    <message>
        <source>that group has no subject “%1”</source>
        <translation>ese grupo no tiene el sujeto «%1»</translation>
    </message>
    <message>
        <source>there are no such trials in session “%1”</source>
        <translation>no hay tales ensayos en la sesión «%1»</translation>
    </message>
    <message>
        <source>the own value of a configural cue or a physical stimulus cannot be fitted.</source>
        <translation>el valor propio de una clave configural o de un estímulo físico no se puede ajustar.</translation>
    </message>
    <message>
        <source>the own value of a configural cue or a physical stimulus cannot be swept.</source>
        <translation>el valor propio de una clave configural o de un estímulo físico no se puede barrer.</translation>
    </message>
    <message>
        <source>trials %1–%2</source>
        <translation>ensayos %1–%2</translation>
    </message>
    <message>
        <source>blocks %1–%2</source>
        <translation>bloques %1–%2</translation>
    </message>
    <message>
        <source>block %1</source>
        <translation>bloque %1</translation>
    </message>
    <message>
        <source>The animals&apos; suppression ratio is lower in “%1” than in “%2”.</source>
        <translation>La razón de supresión de los animales es menor en «%1» que en «%2».</translation>
    </message>
    <message>
        <source>The animals respond more in “%1” than in “%2”.</source>
        <translation>Los animales responden más en «%1» que en «%2».</translation>
    </message>
    <message>
        <source>%1 shows the reverse: %2 against %3.</source>
        <translation>%1 muestra lo contrario: %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 responds above its baseline in neither: %2 against %3.</source>
        <translation>%1 no responde sobre su línea base en ninguno: %2 frente a %3.</translation>
    </message>
    <message>
        <source>%1 shows no difference: %2 against %3.</source>
        <translation>%1 no muestra diferencia: %2 frente a %3.</translation>
    </message>
    <message>
        <source>Leaky mean</source>
        <translation>Media con olvido</translation>
    </message>
    <message>
        <source>Random numbers agree in %1% of draws.</source>
        <translation>Los números aleatorios concuerdan en el %1% de los sorteos.</translation>
    </message>
    <message>
        <source>%1 shows the effect. With two points, only its direction is judged.</source>
        <translation>%1 muestra el efecto. Con dos puntos, solo se juzga su dirección.</translation>
    </message>
    <message>
        <source>%1 shows the effect, and follows the results with r = %2.</source>
        <translation>%1 muestra el efecto y sigue los resultados con r = %2.</translation>
    </message>
    <message>
        <source>%1 shows the effect, but follows the results only with r = %2.</source>
        <translation>%1 muestra el efecto, pero sigue los resultados solo con r = %2.</translation>
    </message>
    <message>
        <source>These trials were listed in a table. Change the table, and import it again.</source>
        <translation>Estos ensayos venían en una tabla. Cambie la tabla e impórtela de nuevo.</translation>
    </message>
    <message>
        <source>A subject needs a name.</source>
        <translation>Un sujeto necesita un nombre.</translation>
    </message>
    <message>
        <source>That group follows a design, so it takes no recorded subjects.</source>
        <translation>Ese grupo sigue un diseño, así que no admite sujetos registrados.</translation>
    </message>
    <message>
        <source>Several groups have a subject “%1”. Rename one of them.</source>
        <translation>Varios grupos tienen un sujeto «%1». Cambie el nombre de uno.</translation>
    </message>
    <message>
        <source>There is no subject “%1”. The subjects are %2.</source>
        <translation>No existe el sujeto «%1». Los sujetos son %2.</translation>
    </message>
    <message>
        <source>line %1: there are more cells than the header has.</source>
        <translation>línea %1: hay más celdas que en el encabezado.</translation>
    </message>
    <message>
        <source>in the test</source>
        <translation>en la prueba</translation>
    </message>
    <message>
        <source>%1 shows this: %2, “%3” is above “%4”.</source>
        <translation>%1 lo muestra: %2, «%3» supera a «%4».</translation>
    </message>
    <message>
        <source>%1 fails to show this: %2, “%3” should be above “%4”, and is not.</source>
        <translation>%1 no lo muestra: %2, «%3» debería superar a «%4», y no lo hace.</translation>
    </message>
    <message>
        <source>in a context</source>
        <translation>en un contexto</translation>
    </message>
    <message>
        <source>with random intervals of about %1</source>
        <translation>con intervalos aleatorios de unos %1</translation>
    </message>
    <message>
        <source>with %1 times the trials</source>
        <translation>con %1 veces los ensayos</translation>
    </message>
    <message>
        <source>with %1</source>
        <translation>con %1</translation>
    </message>
    <message>
        <source>There is no effect “%1”. The effects are %2.</source>
        <translation>No existe el efecto «%1». Los efectos son %2.</translation>
    </message>
    <message>
        <source>Simulated magazine entries</source>
        <translation>Entradas al comedero simuladas</translation>
    </message>
    <message>
        <source>Simulated entries per minute</source>
        <translation>Entradas simuladas por minuto</translation>
    </message>
    <message>
        <source>noise</source>
        <translation>ruido</translation>
    </message>
    <message>
        <source>Simulated dopamine</source>
        <translation>Dopamina simulada</translation>
    </message>
    <message>
        <source>Sixteen rats, eight sessions</source>
        <translation>Dieciséis ratas, ocho sesiones</translation>
    </message>
    <message>
        <source>Is a blocked cue, X, stronger than an uncorrelated one, Y? Sixteen rats get eight daily sessions and a test, with B, C, X and Y counterbalanced. File ▸ Export numbers writes their run sheet. The observations are simulated, and come from no animal.</source>
        <translation>¿Es una clave bloqueada, X, más fuerte que una no correlacionada, Y? Dieciséis ratas reciben ocho sesiones diarias y una prueba, con B, C, X e Y contrabalanceadas. Archivo ▸ Exportar números escribe su hoja de sesiones. Las observaciones son simuladas y no proceden de ningún animal.</translation>
    </message>
    <message>
        <source>A recorded cohort</source>
        <translation>Una cohorte registrada</translation>
    </message>
    <message>
        <source>%1, strong</source>
        <translation>%1, fuerte</translation>
    </message>
    <message>
        <source>%1, weak</source>
        <translation>%1, débil</translation>
    </message>
    <message>
        <source>A cue gains little beside another that already predicts the outcome.</source>
        <translation>Una clave gana poco junto a otra que ya predice la consecuencia.</translation>
    </message>
    <message>
        <source>Lasting blocking</source>
        <translation>Bloqueo duradero</translation>
    </message>
    <message>
        <source>A blocked cue stays weak however long the compound is trained.</source>
        <translation>Una clave bloqueada sigue débil por mucho que se entrene el compuesto.</translation>
    </message>
    <message>
        <source>An added cue escapes blocking if the outcome grows when it is added.</source>
        <translation>Una clave añadida escapa al bloqueo si la consecuencia crece al añadirla.</translation>
    </message>
    <message>
        <source>A cue gains less in a compound than it does alone.</source>
        <translation>Una clave gana menos en un compuesto que sola.</translation>
    </message>
    <message>
        <source>Two trained cues lose strength when together they bring only the same outcome.</source>
        <translation>Dos claves entrenadas pierden fuerza cuando juntas solo traen la misma consecuencia.</translation>
    </message>
    <message>
        <source>A cue that signals an omission lowers the response to another trained cue more than a novel cue does.</source>
        <translation>Una clave que señala una omisión reduce la respuesta a otra clave entrenada más que una clave nueva.</translation>
    </message>
    <message>
        <source>A cue gains more beside an inhibitor than beside a neutral cue.</source>
        <translation>Una clave gana más junto a un inhibidor que junto a una clave neutra.</translation>
    </message>
    <message>
        <source>A cue that is reinforced half the time gains less if the cues beside it predict the outcome better.</source>
        <translation>Una clave reforzada la mitad de las veces gana menos si las que la acompañan predicen mejor la consecuencia.</translation>
    </message>
    <message>
        <source>Extra outcomes between trials weaken a cue, though it is still always reinforced.</source>
        <translation>Las consecuencias extra entre ensayos debilitan una clave, aunque siga reforzándose siempre.</translation>
    </message>
    <message>
        <source>Degraded contingency, in dopamine</source>
        <translation>Contingencia degradada, en la dopamina</translation>
    </message>
    <message>
        <source>Extra rewards between trials lower dopamine at a cue that is still always rewarded.</source>
        <translation>Las recompensas extra entre ensayos reducen la dopamina ante una clave que sigue recompensándose siempre.</translation>
    </message>
    <message>
        <source>After a compound is trained, reinforcing one cue alone weakens the other.</source>
        <translation>Tras entrenar un compuesto, reforzar una clave sola debilita la otra.</translation>
    </message>
    <message>
        <source>After a compound is trained, extinguishing one cue strengthens the other.</source>
        <translation>Tras entrenar un compuesto, extinguir una clave fortalece la otra.</translation>
    </message>
    <message>
        <source>A cue that is never reinforced gains a response by coming before a trained cue.</source>
        <translation>Una clave nunca reforzada gana respuesta al preceder a una clave entrenada.</translation>
    </message>
    <message>
        <source>After two neutral cues are paired, training one gives the other a response.</source>
        <translation>Tras emparejar dos claves neutras, entrenar una da respuesta a la otra.</translation>
    </message>
    <message>
        <source>A cue that has long meant nothing is slow to condition.</source>
        <translation>Una clave que lleva mucho sin significar nada se condiciona despacio.</translation>
    </message>
    <message>
        <source>Learned irrelevance</source>
        <translation>Irrelevancia aprendida</translation>
    </message>
    <message>
        <source>A cue that has had no bearing on the outcome is slow to condition.</source>
        <translation>Una clave que no ha guardado relación con la consecuencia se condiciona despacio.</translation>
    </message>
    <message>
        <source>Less attention to an irrelevant cue</source>
        <translation>Menos atención a una clave irrelevante</translation>
    </message>
    <message>
        <source>A cue that was no help in a discrimination is slow to condition.</source>
        <translation>Una clave que no ayudó en una discriminación se condiciona despacio.</translation>
    </message>
    <message>
        <source>Hall-Pearce negative transfer</source>
        <translation>Transferencia negativa de Hall y Pearce</translation>
    </message>
    <message>
        <source>A cue that has long predicted a weak outcome is slow to learn of a strong one.</source>
        <translation>Una clave que lleva mucho prediciendo una consecuencia débil tarda en aprender una fuerte.</translation>
    </message>
    <message>
        <source>Less attention to a blocked cue</source>
        <translation>Menos atención a una clave bloqueada</translation>
    </message>
    <message>
        <source>A cue that has been blocked is slow to learn even when the outcome grows.</source>
        <translation>Una clave que ha sido bloqueada aprende despacio aunque la consecuencia crezca.</translation>
    </message>
    <message>
        <source>Summation</source>
        <translation>Sumación</translation>
    </message>
    <message>
        <source>Two cues that were trained apart evoke more together than either alone.</source>
        <translation>Dos claves entrenadas por separado evocan más juntas que cada una sola.</translation>
    </message>
    <message>
        <source>External inhibition</source>
        <translation>Inhibición externa</translation>
    </message>
    <message>
        <source>Adding a novel cue lowers the response to a trained one.</source>
        <translation>Añadir una clave nueva reduce la respuesta a una entrenada.</translation>
    </message>
    <message>
        <source>Animals learn to respond to each of two cues, and less to both together.</source>
        <translation>Los animales aprenden a responder a cada una de dos claves, y menos a ambas juntas.</translation>
    </message>
    <message>
        <source>A trained cue loses its response when the outcome stops.</source>
        <translation>Una clave entrenada pierde su respuesta cuando cesa la consecuencia.</translation>
    </message>
    <message>
        <source>Partial-reinforcement effect</source>
        <translation>Efecto del reforzamiento parcial</translation>
    </message>
    <message>
        <source>A cue that was reinforced half the time outlasts, in extinction, one that always was.</source>
        <translation>Una clave reforzada la mitad de las veces resiste la extinción más que una reforzada siempre.</translation>
    </message>
    <message>
        <source>Partial-reinforcement effect, with a changed cue</source>
        <translation>Reforzamiento parcial, con otra clave</translation>
    </message>
    <message>
        <source>A cue that was reinforced half the time outlasts one that always was, when the cue beside it changes as extinction begins.</source>
        <translation>Una clave reforzada la mitad de las veces dura más que una reforzada siempre, si la clave que la acompaña cambia al empezar la extinción.</translation>
    </message>
    <message>
        <source>A response that was extinguished in a second context returns in the first.</source>
        <translation>Una respuesta extinguida en un segundo contexto vuelve en el primero.</translation>
    </message>
    <message>
        <source>After the compound, the tone alone proves enough, and the absent light loses its response. The Kalman filter revises the light&apos;s weight, the comparator model only its expression, and Rescorla-Wagner nothing. The comparator weight is raised to 0.9, which enlarges the effect.</source>
        <translation>Tras el compuesto, el tono solo resulta suficiente y la luz ausente pierde su respuesta. El filtro de Kalman revisa el peso de la luz, el modelo del comparador solo su expresión y Rescorla-Wagner nada. El peso del comparador se eleva a 0,9, lo que agranda el efecto.</translation>
    </message>
    <message>
        <source>The results are those of %1 (%2, %3), as CCNLab compiled them (Bhattasali, Tomov and Gershman 2021).</source>
        <translation>Los resultados son los de %1 (%2, %3), tal como los recopiló CCNLab (Bhattasali, Tomov y Gershman 2021).</translation>
    </message>
    <message>
        <source>A cue that is always reinforced gains a stronger response than one that is reinforced half the time.</source>
        <translation>Una clave reforzada siempre gana una respuesta más fuerte que una reforzada la mitad de las veces.</translation>
    </message>
    <message>
        <source>After AB+, reinforcing B alone weakens the response to A.</source>
        <translation>Tras AB+, reforzar B sola debilita la respuesta a A.</translation>
    </message>
    <message>
        <source>Reinforcing two trained cues together weakens the response to each.</source>
        <translation>Reforzar juntas dos claves entrenadas debilita la respuesta a cada una.</translation>
    </message>
    <message>
        <source>A gains less when it is trained with B than alone, and less still if B was trained first.</source>
        <translation>A gana menos al entrenarse con B que sola, y menos aún si B se entrenó antes.</translation>
    </message>
    <message>
        <source>X is reinforced half the time in both groups, but gains less where A and B predict the outcome better.</source>
        <translation>X se refuerza la mitad de las veces en ambos grupos, pero gana menos donde A y B predicen mejor la consecuencia.</translation>
    </message>
    <message>
        <source>A gains more when it is reinforced together with an inhibitor than with a neutral cue.</source>
        <translation>A gana más al reforzarse junto a un inhibidor que junto a una clave neutra.</translation>
    </message>
    <message>
        <source>A trained cue blocks an added one less if the outcome changes, whether it grows or shrinks.</source>
        <translation>Una clave entrenada bloquea menos a una añadida si la consecuencia cambia, tanto si crece como si mengua.</translation>
    </message>
    <message>
        <source>Animals learn AC+, BD+, AD− and BC−, though every cue is reinforced equally often.</source>
        <translation>Los animales aprenden AC+, BD+, AD− y BC−, aunque todas las claves se refuerzan por igual.</translation>
    </message>
    <message>
        <source>Animals learn that A is not reinforced when B comes with it, or just before it.</source>
        <translation>Los animales aprenden que A no se refuerza cuando B viene con ella o justo antes.</translation>
    </message>
    <message>
        <source>Animals learn that A is reinforced only when B comes with it, or just before it.</source>
        <translation>Los animales aprenden que A solo se refuerza cuando B viene con ella o justo antes.</translation>
    </message>
    <message>
        <source>With A+, B+ and AB−, animals come to respond less to the compound than to either cue.</source>
        <translation>Con A+, B+ y AB−, los animales acaban respondiendo menos al compuesto que a cada clave.</translation>
    </message>
    <message>
        <source>Negative patterning is learned more slowly when a common cue, C, is added to every trial.</source>
        <translation>El patrón negativo se aprende más despacio si se añade una clave común, C, a cada ensayo.</translation>
    </message>
    <message>
        <source>With A+, BC+ and ABC−, animals learn to withhold the response to ABC, and respond more to A than to BC.</source>
        <translation>Con A+, BC+ y ABC−, los animales aprenden a no responder a ABC, y responden más a A que a BC.</translation>
    </message>
    <message>
        <source>With A−, B− and AB+, animals come to respond to the compound and little to either cue.</source>
        <translation>Con A−, B− y AB+, los animales acaban respondiendo al compuesto y poco a cada clave.</translation>
    </message>
    <message>
        <source>Animals come to respond more to a reinforced cue than to an unreinforced one. CCNLab has the two curves&apos; labels swapped, which is corrected here.</source>
        <translation>Los animales acaban respondiendo más a una clave reforzada que a una no reforzada. CCNLab tiene intercambiadas las etiquetas de las dos curvas, lo que aquí se corrige.</translation>
    </message>
    <message>
        <source>A response extinguishes more slowly after partial than after continuous reinforcement.</source>
        <translation>Una respuesta se extingue más despacio tras el reforzamiento parcial que tras el continuo.</translation>
    </message>
    <message>
        <source>Adding a cue to a trained compound weakens the response, and removing one weakens it more.</source>
        <translation>Añadir una clave a un compuesto entrenado debilita la respuesta, y quitar una la debilita más.</translation>
    </message>
    <message>
        <source>A new cue, C, weakens the response to A, and a trained inhibitor, X, weakens it more.</source>
        <translation>Una clave nueva, C, debilita la respuesta a A, y un inhibidor entrenado, X, la debilita más.</translation>
    </message>
    <message>
        <source>After A+, a few AB− trials give B a response, and many do not. As compiled, the control group gets 170 AB+ trials and yet does not respond, so this experiment is not counted.</source>
        <translation>Tras A+, unos pocos ensayos AB− dan respuesta a B, y muchos no. Tal como se recopiló, el grupo de control recibe 170 ensayos AB+ y aun así no responde, por lo que este experimento no cuenta.</translation>
    </message>
    <message>
        <source>After AB−, reinforcing A gives B a response too.</source>
        <translation>Tras AB−, reforzar A da respuesta también a B.</translation>
    </message>
    <message>
        <source>After A+ and AX−, X inhibits the response to A, and reinforcing AX removes that inhibition.</source>
        <translation>Tras A+ y AX−, X inhibe la respuesta a A, y reforzar AX elimina esa inhibición.</translation>
    </message>
    <message>
        <source>Pre-exposure to a cue slows learning in the same context, and speeds it in a new one.</source>
        <translation>La preexposición a una clave retrasa el aprendizaje en el mismo contexto y lo acelera en uno nuevo.</translation>
    </message>
    <message>
        <source>Outcomes that come unsignalled beforehand weaken the conditioning of a cue.</source>
        <translation>Las consecuencias previas no señaladas debilitan el condicionamiento de una clave.</translation>
    </message>
    <message>
        <source>A new cue just before an extinguished one brings the response back, most of all at first.</source>
        <translation>Una clave nueva justo antes de una extinguida devuelve la respuesta, sobre todo al principio.</translation>
    </message>
    <message>
        <source>Pre-exposure to a cue weakens its conditioning, and time in the context after training undoes this.</source>
        <translation>La preexposición a una clave debilita su condicionamiento, y el tiempo en el contexto tras el entrenamiento lo deshace.</translation>
    </message>
    <message>
        <source>B overshadows A, and extinguishing B then restores the response to A.</source>
        <translation>B ensombrece a A, y extinguir B restaura después la respuesta a A.</translation>
    </message>
    <message>
        <source>Unsignalled outcomes after extinction bring back the response to the cue.</source>
        <translation>Las consecuencias no señaladas tras la extinción devuelven la respuesta a la clave.</translation>
    </message>
    <message>
        <source>An extinguished response returns outside the context in which it was extinguished.</source>
        <translation>Una respuesta extinguida vuelve fuera del contexto en que se extinguió.</translation>
    </message>
    <message>
        <source>An extinguished response returns after a delay. CCNLab puts the delay before extinction, and here it comes after.</source>
        <translation>Una respuesta extinguida vuelve tras una demora. CCNLab pone la demora antes de la extinción, y aquí va después.</translation>
    </message>
    <message>
        <source>A cue is relearned faster than a new one after brief extinction, and more slowly after long extinction.</source>
        <translation>Una clave se reaprende más rápido que una nueva tras una extinción breve, y más despacio tras una larga.</translation>
    </message>
    <message>
        <source>Less learning at long delays</source>
        <translation>Menos aprendizaje con demoras largas</translation>
    </message>
    <message>
        <source>A cue gains less the longer the wait from its onset to the outcome.</source>
        <translation>Una clave gana menos cuanto más larga es la espera entre su inicio y la consecuencia.</translation>
    </message>
    <message>
        <source>Long delay</source>
        <translation>Demora larga</translation>
    </message>
    <message>
        <source>Less learning across a gap</source>
        <translation>Menos aprendizaje con un hueco</translation>
    </message>
    <message>
        <source>A cue that ends before the outcome gains less than one that lasts until it.</source>
        <translation>Una clave que termina antes de la consecuencia gana menos que una que dura hasta ella.</translation>
    </message>
    <message>
        <source>Filling the gap</source>
        <translation>Llenar el hueco</translation>
    </message>
    <message>
        <source>A cue that ends before the outcome gains more if another fills the gap.</source>
        <translation>Una clave que termina antes de la consecuencia gana más si otra llena el hueco.</translation>
    </message>
    <message>
        <source>A trained cue loses strength to a new one that starts earlier.</source>
        <translation>Una clave entrenada cede fuerza a una nueva que empieza antes.</translation>
    </message>
    <message>
        <source>Trial spacing</source>
        <translation>Espaciado de los ensayos</translation>
    </message>
    <message>
        <source>A cue gains more from trials that are far apart than from massed ones.</source>
        <translation>Una clave gana más con ensayos espaciados que con ensayos masivos.</translation>
    </message>
    <message>
        <source>Spaced</source>
        <translation>Espaciados</translation>
    </message>
    <message>
        <source>Massed</source>
        <translation>Masivos</translation>
    </message>
    <message>
        <source>Dopamine at a trained cue</source>
        <translation>Dopamina ante una clave entrenada</translation>
    </message>
    <message>
        <source>A cue that predicts reward comes to evoke dopamine, and an unrewarded one does not.</source>
        <translation>Una clave que predice recompensa acaba evocando dopamina, y una no recompensada no.</translation>
    </message>
    <message>
        <source>Less dopamine at a predicted reward</source>
        <translation>Menos dopamina ante una recompensa predicha</translation>
    </message>
    <message>
        <source>A reward evokes less dopamine after a cue that predicts it than after one that does not.</source>
        <translation>Una recompensa evoca menos dopamina tras una clave que la predice que tras una que no.</translation>
    </message>
    <message>
        <source>A dip at an omitted reward</source>
        <translation>Una caída ante una recompensa omitida</translation>
    </message>
    <message>
        <source>Dopamine dips at the moment when a predicted reward fails to come.</source>
        <translation>La dopamina cae en el momento en que no llega una recompensa predicha.</translation>
    </message>
    <message>
        <source>No dip after an early reward</source>
        <translation>Sin caída tras una recompensa temprana</translation>
    </message>
    <message>
        <source>Dopamine dips at the usual time if a reward is omitted, but not if it came early.</source>
        <translation>La dopamina cae a la hora habitual si se omite la recompensa, pero no si llegó antes.</translation>
    </message>
    <message>
        <source>Early reward</source>
        <translation>Recompensa temprana</translation>
    </message>
    <message>
        <source>Waiting for a sure reward</source>
        <translation>Esperar una recompensa segura</translation>
    </message>
    <message>
        <source>If reward always comes, after a variable delay, a late one evokes less dopamine.</source>
        <translation>Si la recompensa llega siempre, tras una demora variable, una tardía evoca menos dopamina.</translation>
    </message>
    <message>
        <source>Waiting for an unsure reward</source>
        <translation>Esperar una recompensa insegura</translation>
    </message>
    <message>
        <source>If reward is sometimes omitted, a late one evokes more dopamine than an early one.</source>
        <translation>Si la recompensa se omite a veces, una tardía evoca más dopamina que una temprana.</translation>
    </message>
    <message>
        <source>Optimistic and pessimistic cells</source>
        <translation>Células optimistas y pesimistas</translation>
    </message>
    <message>
        <source>The most optimistic dopamine cells expect more of a gamble than of a sure reward with the same mean.</source>
        <translation>Las células dopaminérgicas más optimistas esperan más de una apuesta que de una recompensa segura con la misma media.</translation>
    </message>
    <message>
        <source>Tonic dopamine and reward rate</source>
        <translation>Dopamina tónica y tasa de recompensa</translation>
    </message>
    <message>
        <source>The slow level of dopamine is higher when rewards come more often.</source>
        <translation>El nivel lento de dopamina es mayor cuando las recompensas llegan más a menudo.</translation>
    </message>
    <message>
        <source>More dopamine as free rewards repeat</source>
        <translation>Más dopamina con la repetición</translation>
    </message>
    <message>
        <source>Dopamine at rewards that no cue predicts grows with experience of them.</source>
        <translation>La dopamina ante recompensas que ninguna clave predice crece con la experiencia.</translation>
    </message>
    <message>
        <source>A session</source>
        <translation>Una sesión</translation>
    </message>
    <message>
        <source>%1 s (%2 to %3)</source>
        <translation>%1 s (de %2 a %3)</translation>
    </message>
    <message>
        <source>%1 at %2 for %3</source>
        <translation>%1 a los %2 durante %3</translation>
    </message>
    <message>
        <source>Recorded trials of type %1 usually had %2.</source>
        <translation>Los ensayos registrados del tipo %1 solían tener %2.</translation>
    </message>
    <message>
        <source>Each recorded subject&apos;s models met its own events on the session&apos;s clock. Trials were windows from %1 before to %2 after each cut, and outcomes outside them were background. An omitted outcome was due at its median delay over the cue&apos;s last 15 reinforced trials.</source>
        <translation>Los modelos de cada sujeto registrado recibieron sus propios eventos en el reloj de la sesión. Los ensayos fueron ventanas desde %1 antes hasta %2 después de cada corte, y las consecuencias fuera de ellas fueron de fondo. Una consecuencia omitida se esperaba a su demora mediana en los últimos 15 ensayos reforzados de la clave.</translation>
    </message>
    <message>
        <source>Between sessions, traces ended and what had been learned stayed.</source>
        <translation>Entre sesiones, las huellas terminaban y lo aprendido permanecía.</translation>
    </message>
    <message>
        <source>Across each group&apos;s subjects, %1.</source>
        <translation>Entre los sujetos de cada grupo, %1.</translation>
    </message>
    <message>
        <source>The groups had %1 subjects; results are means, and bands and error bars are one standard error.</source>
        <translation>Los grupos tenían %1 sujetos; los resultados son medias, y las bandas y barras de error son un error estándar.</translation>
    </message>
    <message>
        <source>`cuebook models --markdown` writes this page from the rules&apos; own tables. [Models](models.md) has the equations in full, and [Effects](effects.md) says how to open what a rule shows.</source>
        <translation>`cuebook models --markdown` escribe esta página a partir de las tablas de las propias reglas. [Modelos](models.md) tiene las ecuaciones completas, y [Efectos](effects.md) explica cómo abrir lo que muestra una regla.</translation>
    </message>
    <message>
        <source>%1 holds over %2 files, which is the limit.</source>
        <translation>%1 contiene más de %2 archivos, que es el límite.</translation>
    </message>
    <message numerus="yes">
        <source>%n file(s) held no events or signals: %1.</source>
        <translation>
            <numerusform>%n archivo no contenía eventos ni señales: %1.</numerusform>
            <numerusform>%n archivos no contenían eventos ni señales: %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>One of the tables</source>
        <translation>Una de las tablas</translation>
    </message>
    <message>
        <source>%1 holds no table of events and no log.</source>
        <translation>%1 no contiene ninguna tabla de eventos ni registro.</translation>
    </message>
    <message>
        <source>%1: a signal needs a log on the same clock, and an event table has none.</source>
        <translation>%1: una señal necesita un registro con el mismo reloj, y una tabla de eventos no lo tiene.</translation>
    </message>
    <message>
        <source>%1: it has none of the events that begin this project&apos;s trials.</source>
        <translation>%1: no tiene ninguno de los eventos que inician los ensayos de este proyecto.</translation>
    </message>
    <message>
        <source>%1 cannot be both a cue and an outcome.</source>
        <translation>%1 no puede ser a la vez clave y consecuencia.</translation>
    </message>
    <message>
        <source>%1: nothing begins a trial in session %2, so it is left out.</source>
        <translation>%1: nada inicia un ensayo en la sesión %2, así que se omite.</translation>
    </message>
    <message>
        <source>%1: no session has this file&apos;s subject and session, so its signals are left out.</source>
        <translation>%1: ninguna sesión coincide con el sujeto y la sesión de este archivo, así que se omiten sus señales.</translation>
    </message>
    <message>
        <source>The signals would have %1 samples in all, and the limit is %2.</source>
        <translation>Las señales tendrían %1 muestras en total, y el límite es %2.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Trials: %3. Signals: %4.</source>
        <translation>Sujetos: %1. Sesiones: %2. Ensayos: %3. Señales: %4.</translation>
    </message>
    <message numerus="yes">
        <source>%n outcome(s) fell outside every window, as background.</source>
        <translation>
            <numerusform>%n consecuencia cayó fuera de toda ventana, como fondo.</numerusform>
            <numerusform>%n consecuencias cayeron fuera de toda ventana, como fondo.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n silence(s) of over %1 started a new session.</source>
        <translation>
            <numerusform>%n silencio de más de %1 inició una sesión nueva.</numerusform>
            <numerusform>%n silencios de más de %1 iniciaron una sesión nueva.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) were in the project already.</source>
        <translation>
            <numerusform>%n sesión ya estaba en el proyecto.</numerusform>
            <numerusform>%n sesiones ya estaban en el proyecto.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1: %2 already has a session %3, with other events. Name the file as in sub-%2_ses-11, or remove that session first.</source>
        <translation>%1: %2 ya tiene una sesión %3, con otros eventos. Nombre el archivo como sub-%2_ses-11, o quite antes esa sesión.</translation>
    </message>
    <message>
        <source>trial %1 has a length of 0.</source>
        <translation>el ensayo %1 tiene duración 0.</translation>
    </message>
    <message>
        <source>the time goes backwards here. A signal&apos;s file holds one session, in order.</source>
        <translation>aquí el tiempo retrocede. El archivo de una señal contiene una sesión, en orden.</translation>
    </message>
    <message>
        <source>with no traces, value moves back along a delay line one step at a time, so it takes another number of trials at steps of %1 than at 0.1 s. Compare runs only at the same step.</source>
        <translation>sin huellas, el valor retrocede por la línea de retardo paso a paso, así que con pasos de %1 necesita otro número de ensayos que con 0,1 s. Compare ejecuciones solo con el mismo paso.</translation>
    </message>
    <message>
        <source>Defaults of Cuebook 0.1</source>
        <translation>Valores de Cuebook 0.1</translation>
    </message>
    <message>
        <source>Scales the rate at which the baseline is averaged. 0 gives it the pace of the other averages, from the mean time between outcomes.</source>
        <translation>Escala la tasa con que se promedia la línea base. 0 le da el ritmo de los demás promedios, según el tiempo medio entre consecuencias.</translation>
    </message>
    <message>
        <source>In seconds: as set, or as derived from the subject&apos;s first reinforced phase or session.</source>
        <translation>En segundos: el fijado, o el derivado de la primera fase o sesión reforzada del sujeto.</translation>
    </message>
    <message>
        <source>Outcome size</source>
        <translation>Tamaño de la consecuencia</translation>
    </message>
    <message>
        <source>What the chance of an outcome is multiplied by. 0 takes the largest outcome of the subject&apos;s first reinforced phase.</source>
        <translation>Por cuánto se multiplica la probabilidad de una consecuencia. 0 toma la mayor consecuencia de la primera fase reforzada del sujeto.</translation>
    </message>
    <message>
        <source>Each cue learns from its own error. Attention grows for a cue that predicts the outcome better than the others.</source>
        <translation>Cada clave aprende de su propio error. La atención crece para la clave que predice la consecuencia mejor que las demás.</translation>
    </message>
    <message>
        <source>Cues leave traces, and learn from changes in the output. An outcome&apos;s end undoes its onset, so a brief one is held on.</source>
        <translation>Las claves dejan huellas y aprenden de los cambios en la salida. El final de una consecuencia deshace su inicio, así que una breve se prolonga.</translation>
    </message>
    <message>
        <source>Outcome lasts at least</source>
        <translation>La consecuencia dura al menos</translation>
    </message>
    <message>
        <source>A briefer outcome adds to the output for this long. At 0, an instant one teaches almost nothing.</source>
        <translation>Una consecuencia más breve suma a la salida durante este tiempo. Con 0, una instantánea casi no enseña nada.</translation>
    </message>
    <message>
        <source>Scales the learning rate of the state between trials, unless its context has a rate of its own.</source>
        <translation>Escala la tasa de aprendizaje del estado entre ensayos, salvo que su contexto tenga tasa propia.</translation>
    </message>
    <message>
        <source>Linear zone</source>
        <translation>Zona lineal</translation>
    </message>
    <message>
        <source>An error smaller than this counts in proportion, so that a quantile settles. At 0 only the sign counts, and it jumps about.</source>
        <translation>Un error menor que este cuenta en proporción, para que el cuantil se asiente. Con 0 solo cuenta el signo, y va dando saltos.</translation>
    </message>
    <message>
        <source>%1 as %2</source>
        <translation>%1 como %2</translation>
    </message>
    <message>
        <source>This group has no such subject.</source>
        <translation>Este grupo no tiene tal sujeto.</translation>
    </message>
    <message>
        <source>Some agents cut short at %1 steps</source>
        <translation>Algunos agentes detenidos a los %1 pasos</translation>
    </message>
    <message>
        <source>%1 × (%2)</source>
        <translation>%1 × (%2)</translation>
    </message>
    <message>
        <source>after %1: %2</source>
        <translation>tras %1: %2</translation>
    </message>
    <message numerus="yes">
        <source>Block of %n trial(s)</source>
        <translation>
            <numerusform>Bloque de %n ensayo</numerusform>
            <numerusform>Bloque de %n ensayos</numerusform>
        </translation>
    </message>
    <message>
        <source>This group&apos;s sessions were recorded, so they are not edited as text. Type a design into another row.</source>
        <translation>Las sesiones de este grupo están registradas, así que no se editan como texto. Escriba un diseño en otra fila.</translation>
    </message>
    <message>
        <source>the counterbalancing</source>
        <translation>el contrabalanceo</translation>
    </message>
    <message>
        <source>the mapping of its logs</source>
        <translation>la asignación de sus registros</translation>
    </message>
    <message>
        <source>These trials were recorded, and stay as they happened. To try another timing, duplicate the trial type and give it to a new group.</source>
        <translation>Estos ensayos están registrados y quedan tal como ocurrieron. Para probar otros tiempos, duplique el tipo de ensayo y déselo a un grupo nuevo.</translation>
    </message>
    <message>
        <source>Counterbalancing</source>
        <translation>Contrabalanceo</translation>
    </message>
    <message>
        <source>%1 would have over %2 values, which is the limit. Use wider bins.</source>
        <translation>%1 tendría más de %2 valores, que es el límite. Use intervalos más anchos.</translation>
    </message>
    <message>
        <source>%1 per second</source>
        <translation>%1 por segundo</translation>
    </message>
    <message>
        <source>flash</source>
        <translation>destello</translation>
    </message>
    <message>
        <source>siren</source>
        <translation>sirena</translation>
    </message>
    <message>
        <source>stimulus</source>
        <translation>estímulo</translation>
    </message>
    <message>
        <source>The trials in %1 take %2 without their intervals, so they do not fit in a session of %3.</source>
        <translation>Los ensayos de %1 duran %2 sin sus intervalos, así que no caben en una sesión de %3.</translation>
    </message>
    <message>
        <source>Session %1 of %2</source>
        <translation>Sesión %1 de %2</translation>
    </message>
    <message>
        <source>%1 has a trial that is shorter than the time step of %2.</source>
        <translation>%1 tiene un ensayo más corto que el paso de tiempo de %2.</translation>
    </message>
    <message>
        <source>A trial in %1</source>
        <translation>Un ensayo de %1</translation>
    </message>
    <message>
        <source>The counterbalancing needs a multiple of %1 subjects in each group, and there are %2.</source>
        <translation>El contrabalanceo necesita un múltiplo de %1 sujetos en cada grupo, y hay %2.</translation>
    </message>
    <message>
        <source>%1 is not a context. Give the context another name.</source>
        <translation>%1 no es un contexto. Dé otro nombre al contexto.</translation>
    </message>
    <message>
        <source>a set can have up to %1 roles.</source>
        <translation>un conjunto puede tener hasta %1 papeles.</translation>
    </message>
    <message>
        <source>%1 is named twice.</source>
        <translation>%1 se nombra dos veces.</translation>
    </message>
    <message>
        <source>the design has no stimulus %1.</source>
        <translation>el diseño no tiene el estímulo %1.</translation>
    </message>
    <message>
        <source>%1 is in recorded sessions, which stay as they happened.</source>
        <translation>%1 está en sesiones registradas, que quedan tal como ocurrieron.</translation>
    </message>
    <message>
        <source>Recorded subjects cannot be duplicated.</source>
        <translation>Los sujetos registrados no se pueden duplicar.</translation>
    </message>
    <message>
        <source>a rest or a session needs trials, as in wait 1d / 4A-.</source>
        <translation>un descanso o una sesión necesita ensayos, como en wait 1d / 4A-.</translation>
    </message>
    <message>
        <source>write a time as a number and then s, min, h or d, such as 21d.</source>
        <translation>escriba un tiempo como un número seguido de s, min, h o d, como 21d.</translation>
    </message>
    <message>
        <source>a rest comes once, before a phase&apos;s trials. Put | before it to start another phase.</source>
        <translation>un descanso va una vez, antes de los ensayos de una fase. Ponga | delante para empezar otra fase.</translation>
    </message>
    <message>
        <source>the brackets of sessions hold all of a phase&apos;s trials. Put | between phases.</source>
        <translation>los paréntesis de las sesiones contienen todos los ensayos de una fase. Ponga | entre fases.</translation>
    </message>
    <message>
        <source>a phase can have from 1 to %1 sessions.</source>
        <translation>una fase puede tener de 1 a %1 sesiones.</translation>
    </message>
    <message>
        <source>the sessions&apos; trials go in brackets, as in 8*(4A+/4B-).</source>
        <translation>los ensayos de las sesiones van entre paréntesis, como en 8*(4A+/4B-).</translation>
    </message>
    <message>
        <source>for %1 sessions of those trials, write %1*(%2).</source>
        <translation>para %1 sesiones de esos ensayos, escriba %1*(%2).</translation>
    </message>
    <message>
        <source>a context must follow @, as in @Y or @(box 2).</source>
        <translation>tras @ debe ir un contexto, como en @Y o @(box 2).</translation>
    </message>
    <message>
        <source>a phase has one context. Put | between phases.</source>
        <translation>una fase tiene un solo contexto. Ponga | entre fases.</translation>
    </message>
    <message>
        <source>name two or more roles, and a stimulus for each, as in balance AB = tone, light.</source>
        <translation>nombre dos o más papeles y un estímulo para cada uno, como en balance AB = tono, luz.</translation>
    </message>
    <message>
        <source>a gap leads to an outcome, as in A~3s+.</source>
        <translation>un hueco lleva a una consecuencia, como en A~3s+.</translation>
    </message>
    <message>
        <source>%1 sessions, %2 apart, of %3</source>
        <translation>%1 sesiones, separadas por %2, de %3</translation>
    </message>
    <message>
        <source>one session of %1</source>
        <translation>una sesión de %1</translation>
    </message>
    <message>
        <source>after a rest of %1</source>
        <translation>tras un descanso de %1</translation>
    </message>
    <message>
        <source>with intervals of %1 scaled to fill %2</source>
        <translation>con intervalos de %1 escalados para llenar %2</translation>
    </message>
    <message>
        <source>evenly spaced over %1</source>
        <translation>repartidos por igual en %1</translation>
    </message>
    <message numerus="yes">
        <source>%n other type(s)</source>
        <translation>
            <numerusform>%n tipo más</numerusform>
            <numerusform>%n tipos más</numerusform>
        </translation>
    </message>
    <message>
        <source>%1, with %2 in all</source>
        <translation>%1, con %2 en total</translation>
    </message>
    <message numerus="yes">
        <source>%n recorded session(s)</source>
        <translation>
            <numerusform>%n sesión registrada</numerusform>
            <numerusform>%n sesiones registradas</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 to %2 recorded sessions</source>
        <translation>de %1 a %2 sesiones registradas</translation>
    </message>
    <message>
        <source>%1 took the stimuli %2 in every order</source>
        <translation>%1 tomaron los estímulos %2 en todos los órdenes</translation>
    </message>
    <message>
        <source>%1 took the stimuli %2 by a Latin square</source>
        <translation>%1 tomaron los estímulos %2 según un cuadrado latino</translation>
    </message>
    <message>
        <source>session %1 of %2 does not match the protocol</source>
        <translation>la sesión %1 de %2 no concuerda con el protocolo</translation>
    </message>
    <message>
        <source>%1 h</source>
        <translation>%1 h</translation>
    </message>
    <message>
        <source>%1 min</source>
        <translation>%1 min</translation>
    </message>
    <message>
        <source>Under %1, %2 of the agents&apos; %3 episodes reached the limit of %4 steps and were cut short, so the mean steps are too low.</source>
        <translation>Con %1, %2 de los %3 episodios de los agentes alcanzaron el límite de %4 pasos y se interrumpieron, así que la media de pasos es demasiado baja.</translation>
    </message>
    <message>
        <source>%1 cannot be varied, since recorded sessions stay as they happened.</source>
        <translation>%1 no se puede variar, pues las sesiones registradas quedan tal como ocurrieron.</translation>
    </message>
    <message>
        <source>Your %1</source>
        <translation>Su %1</translation>
    </message>
    <message>
        <source>Agrees</source>
        <translation>Concuerda</translation>
    </message>
    <message>
        <source>Poor fit</source>
        <translation>Mal ajuste</translation>
    </message>
    <message>
        <source>No effect</source>
        <translation>Sin efecto</translation>
    </message>
    <message>
        <source>Reversed</source>
        <translation>Invertido</translation>
    </message>
    <message>
        <source>Diverges</source>
        <translation>Diverge</translation>
    </message>
    <message>
        <source>On the scoreboard: %1</source>
        <translation>En el marcador: %1</translation>
    </message>
    <message>
        <source>Of %1</source>
        <translation>De %1</translation>
    </message>
    <message>
        <source>Result</source>
        <translation>Resultado</translation>
    </message>
    <message>
        <source>A model agrees if it shows the experiment&apos;s effect and Pearson&apos;s r is above 0.8; a poor fit has the effect alone. A model should beat noise, and a leaky mean of the outcomes after each set of cues. * Not counted: it has only two points, or a doubtful design.</source>
        <translation>Un modelo concuerda si muestra el efecto del experimento y la r de Pearson supera 0,8; un mal ajuste tiene solo el efecto. Un modelo debería superar al ruido y a una media con olvido de las consecuencias tras cada conjunto de claves. * No cuenta: tiene solo dos puntos o un diseño dudoso.</translation>
    </message>
    <message>
        <source>Scoring…</source>
        <translation>Puntuando…</translation>
    </message>
    <message>
        <source>Each point is a</source>
        <translation>Cada punto es</translation>
    </message>
    <message>
        <source>Split by the stimulus of</source>
        <translation>Separar por el estímulo de</translation>
    </message>
    <message>
        <source>%1 a session</source>
        <translation>%1 por sesión</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s): %1</source>
        <translation>
            <numerusform>%n sesión: %1</numerusform>
            <numerusform>%n sesiones: %1</numerusform>
        </translation>
    </message>
    <message>
        <source>schedule</source>
        <translation>programa</translation>
    </message>
    <message>
        <source>Add sessions</source>
        <translation>Añadir sesiones</translation>
    </message>
    <message>
        <source>%1 Nothing was added. For a new project, use File ▸ Open.</source>
        <translation>%1 No se añadió nada. Para un proyecto nuevo, use Archivo ▸ Abrir.</translation>
    </message>
    <message>
        <source>These could not be recovered, so import them again: %1.</source>
        <translation>No se pudo recuperar lo siguiente, así que impórtelo de nuevo: %1.</translation>
    </message>
    <message>
        <source>Omitted</source>
        <translation>Omitida</translation>
    </message>
    <message>
        <source>all</source>
        <translation>todas</translation>
    </message>
    <message>
        <source>Trials end later by (s)</source>
        <translation>Los ensayos acaban después (s)</translation>
    </message>
    <message>
        <source>2 s past the usual outcome</source>
        <translation>2 s tras la consecuencia habitual</translation>
    </message>
    <message>
        <source>New session after (h)</source>
        <translation>Sesión nueva tras (h)</translation>
    </message>
    <message>
        <source>4 with no event</source>
        <translation>4 sin eventos</translation>
    </message>
    <message>
        <source>Tick the events that begin a trial.</source>
        <translation>Marque los eventos que inician un ensayo.</translation>
    </message>
    <message>
        <source>They will replace the project&apos;s protocol, which Undo brings back.</source>
        <translation>Sustituirán el protocolo del proyecto, que Deshacer recupera.</translation>
    </message>
    <message>
        <source>Cut by the trials</source>
        <translation>Cortada por los ensayos</translation>
    </message>
    <message>
        <source>Times count from each trial&apos;s start.</source>
        <translation>Los tiempos cuentan desde el inicio de cada ensayo.</translation>
    </message>
    <message>
        <source>As recorded</source>
        <translation>Tal como se registró</translation>
    </message>
    <message>
        <source>Less the baseline</source>
        <translation>Menos la línea base</translation>
    </message>
    <message>
        <source>z, by the session&apos;s SD</source>
        <translation>z, por la DE de la sesión</translation>
    </message>
    <message>
        <source>z, by the baseline&apos;s SD</source>
        <translation>z, por la DE de la línea base</translation>
    </message>
    <message>
        <source>Baseline from</source>
        <translation>Línea base desde</translation>
    </message>
    <message>
        <source>Baseline to</source>
        <translation>Línea base hasta</translation>
    </message>
    <message>
        <source>Window from</source>
        <translation>Ventana desde</translation>
    </message>
    <message>
        <source>Window to</source>
        <translation>Ventana hasta</translation>
    </message>
    <message>
        <source>Bins</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>Each value is a mean, or a rate of events, over this long. 0 is one time step.</source>
        <translation>Cada valor es una media, o una tasa de eventos, durante este tiempo. 0 es un paso de tiempo.</translation>
    </message>
    <message>
        <source>Add a mean for each trial</source>
        <translation>Añadir una media por ensayo</translation>
    </message>
    <message>
        <source>Add data</source>
        <translation>Añadir datos</translation>
    </message>
    <message>
        <source>%1 in a window</source>
        <translation>%1 en una ventana</translation>
    </message>
    <message>
        <source>Known effects</source>
        <translation>Efectos conocidos</translation>
    </message>
    <message>
        <source>Click one to open it as a project</source>
        <translation>Pulse uno para abrirlo como proyecto</translation>
    </message>
    <message>
        <source>Physical stimulus</source>
        <translation>Estímulo físico</translation>
    </message>
    <message>
        <source>Give this timing to…</source>
        <translation>Dar estos tiempos a…</translation>
    </message>
    <message>
        <source>Copy timing</source>
        <translation>Copiar tiempos</translation>
    </message>
    <message>
        <source>All of its kind</source>
        <translation>Todos los de su clase</translation>
    </message>
    <message>
        <source>These trials were recorded. The timeline shows their usual timing and its spread, and the Session view shows each one as it happened.</source>
        <translation>Estos ensayos están registrados. La línea de tiempo muestra sus tiempos habituales y su dispersión, y la vista de sesión muestra cada uno tal como ocurrió.</translation>
    </message>
    <message>
        <source>Set %1</source>
        <translation>Conjunto %1</translation>
    </message>
    <message>
        <source>Latin square</source>
        <translation>Cuadrado latino</translation>
    </message>
    <message>
        <source>Every order</source>
        <translation>Todos los órdenes</translation>
    </message>
    <message>
        <source>Each physical stimulus needs a name of its own.</source>
        <translation>Cada estímulo físico necesita un nombre propio.</translation>
    </message>
    <message>
        <source>Stimulus %1</source>
        <translation>Estímulo %1</translation>
    </message>
    <message>
        <source>Sessions and rests</source>
        <translation>Sesiones y descansos</translation>
    </message>
    <message>
        <source>Sessions</source>
        <translation>Sesiones</translation>
    </message>
    <message>
        <source>Each has these trials, in an order of its own</source>
        <translation>Cada una tiene estos ensayos, en un orden propio</translation>
    </message>
    <message>
        <source>none</source>
        <translation>ninguno</translation>
    </message>
    <message>
        <source>Each lasts</source>
        <translation>Cada una dura</translation>
    </message>
    <message>
        <source>Such as 50 min. The intervals are scaled to fit.</source>
        <translation>Por ejemplo, 50 min. Los intervalos se escalan para encajar.</translation>
    </message>
    <message>
        <source>Rest before</source>
        <translation>Descanso previo</translation>
    </message>
    <message>
        <source>Such as 21 d or 90 min</source>
        <translation>Por ejemplo, 21 d o 90 min</translation>
    </message>
    <message>
        <source>Rest between</source>
        <translation>Descanso entre ellas</translation>
    </message>
    <message>
        <source>All cues last</source>
        <translation>Las claves duran</translation>
    </message>
    <message>
        <source>What follows the cues moves with their end</source>
        <translation>Lo que sigue a las claves se mueve con su final</translation>
    </message>
    <message>
        <source>The roles in a set take its physical stimuli in turn, from subject to subject.</source>
        <translation>Los papeles de un conjunto toman sus estímulos físicos por turnos, de sujeto a sujeto.</translation>
    </message>
    <message>
        <source>Set</source>
        <translation>Conjunto</translation>
    </message>
    <message>
        <source>Move to</source>
        <translation>Mover a</translation>
    </message>
    <message>
        <source>A new group</source>
        <translation>Un grupo nuevo</translation>
    </message>
    <message>
        <source>Move subject</source>
        <translation>Mover sujeto</translation>
    </message>
    <message>
        <source>Had these cues the other way round</source>
        <translation>Tuvo estas claves al revés</translation>
    </message>
    <message>
        <source>%1 and %2</source>
        <translation>%1 y %2</translation>
    </message>
    <message>
        <source>Exchange cues</source>
        <translation>Intercambiar claves</translation>
    </message>
    <message>
        <source>Remove a session</source>
        <translation>Quitar una sesión</translation>
    </message>
    <message>
        <source>Remove session</source>
        <translation>Quitar sesión</translation>
    </message>
    <message>
        <source>Remove this subject</source>
        <translation>Quitar este sujeto</translation>
    </message>
    <message>
        <source>Remove subject</source>
        <translation>Quitar sujeto</translation>
    </message>
    <message>
        <source>Trials of all logs</source>
        <translation>Ensayos de todos los registros</translation>
    </message>
    <message>
        <source>Before the cut</source>
        <translation>Antes del corte</translation>
    </message>
    <message>
        <source>After the cut</source>
        <translation>Después del corte</translation>
    </message>
    <message>
        <source>A delay line lasts this long. Later outcomes are background.</source>
        <translation>Una línea de retardo dura este tiempo. Las consecuencias posteriores son de fondo.</translation>
    </message>
    <message>
        <source>Start a new phase at…</source>
        <translation>Empezar una fase nueva en…</translation>
    </message>
    <message>
        <source>Session %1</source>
        <translation>Sesión %1</translation>
    </message>
    <message>
        <source>There is only one session</source>
        <translation>Solo hay una sesión</translation>
    </message>
    <message>
        <source>Drop further logs on the window to add them.</source>
        <translation>Suelte más registros en la ventana para añadirlos.</translation>
    </message>
    <message>
        <source>Subjects</source>
        <translation>Sujetos</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s)</source>
        <translation>
            <numerusform>%n sesión</numerusform>
            <numerusform>%n sesiones</numerusform>
        </translation>
    </message>
    <message>
        <source>Subject&apos;s name</source>
        <translation>Nombre del sujeto</translation>
    </message>
    <message>
        <source>Change</source>
        <translation>Cambiar</translation>
    </message>
    <message numerus="yes">
        <source>And %n more.</source>
        <translation>
            <numerusform>Y %n más.</numerusform>
            <numerusform>Y %n más.</numerusform>
        </translation>
    </message>
    <message>
        <source>Add &amp;further sessions…</source>
        <translation>A&amp;ñadir más sesiones…</translation>
    </message>
    <message>
        <source>By s&amp;ubject and trial…</source>
        <translation>Por su&amp;jeto y ensayo…</translation>
    </message>
    <message>
        <source>subjects</source>
        <translation>sujetos</translation>
    </message>
    <message>
        <source>On the session&apos;s cloc&amp;k…</source>
        <translation>En el re&amp;loj de la sesión…</translation>
    </message>
    <message>
        <source>clock</source>
        <translation>reloj</translation>
    </message>
    <message>
        <source>The &amp;run sheet…</source>
        <translation>La &amp;hoja de sesiones…</translation>
    </message>
    <message>
        <source>run sheet</source>
        <translation>hoja de sesiones</translation>
    </message>
    <message>
        <source>%1 · %2 · step %3</source>
        <translation>%1 · %2 · paso %3</translation>
    </message>
    <message>
        <source>Recorded session</source>
        <translation>Sesión registrada</translation>
    </message>
    <message>
        <source>Click a session or a trial to show it. The wheel zooms in on the trial in view.</source>
        <translation>Pulse una sesión o un ensayo para mostrarlo. La rueda amplía el ensayo a la vista.</translation>
    </message>
    <message>
        <source>%1 in %2. Short marks are outside the trials.</source>
        <translation>%1 en %2. Las marcas cortas quedan fuera de los ensayos.</translation>
    </message>
    <message numerus="yes">
        <source>%n session(s) of %1</source>
        <translation>
            <numerusform>%n sesión de %1</numerusform>
            <numerusform>%n sesiones de %1</numerusform>
        </translation>
    </message>
    <message>
        <source>Trial %1, %2, in session %3, which lasts %4</source>
        <translation>Ensayo %1, %2, en la sesión %3, que dura %4</translation>
    </message>
    <message>
        <source>%1. Drag to reorder the phases, drag its right end to add sessions, or right-click for a rest.</source>
        <translation>%1. Arrastre para reordenar las fases, arrastre su extremo derecho para añadir sesiones, o pulse el botón derecho para un descanso.</translation>
    </message>
    <message>
        <source>Change sessions</source>
        <translation>Cambiar sesiones</translation>
    </message>
    <message>
        <source>Change rest</source>
        <translation>Cambiar descanso</translation>
    </message>
    <message>
        <source>%1: its name fits several sessions. Name it as in sub-3_ses-2_photometry.</source>
        <translation>%1: su nombre encaja con varias sesiones. Nómbrelo como sub-3_ses-2_photometry.</translation>
    </message>
    <message>
        <source>The sessions of %1 run in the order %2. Number the files for another order.</source>
        <translation>Las sesiones de %1 van en el orden %2. Numere los archivos para otro orden.</translation>
    </message>
    <message>
        <source>These events are new, and are left out: %1.</source>
        <translation>Estos eventos son nuevos y se omiten: %1.</translation>
    </message>
    <message numerus="yes">
        <source>mean of %n recorded subject(s)</source>
        <translation>
            <numerusform>media de %n sujeto registrado</numerusform>
            <numerusform>media de %n sujetos registrados</numerusform>
        </translation>
    </message>
    <message>
        <source>These events are new to the project. Say what they are.</source>
        <translation>Estos eventos son nuevos en el proyecto. Indique qué son.</translation>
    </message>
    <message>
        <source>To fill the session, the intervals are scaled to a mean of %1 s.</source>
        <translation>Para llenar la sesión, los intervalos se escalan a una media de %1 s.</translation>
    </message>
    <message>
        <source>Hazard of the outcome</source>
        <translation>Riesgo de la consecuencia</translation>
    </message>
    <message>
        <source>The chance of it on this step, if it is still to come, as the subject knows it for the latest cue.</source>
        <translation>Su probabilidad en este paso, si aún no ha llegado, tal como el sujeto la conoce para la última clave.</translation>
    </message>
    <message>
        <source>only after brief training</source>
        <translation>solo tras un entrenamiento breve</translation>
    </message>
    <message>
        <source>Whether the averaging rate is constant, falls with each event, or gives the exact mean. An unbiased average is the constant one, without the 0 that it starts from.</source>
        <translation>Si la tasa de promediado es constante, cae con cada evento o da la media exacta. Un promedio insesgado es el constante, sin el 0 del que parte.</translation>
    </message>
    <message>
        <source>Unbiased</source>
        <translation>Insesgado</translation>
    </message>
    <message>
        <source>so many cues come together that their comparisons diverge. Lower comparator_weight.</source>
        <translation>coinciden tantas claves que sus comparaciones divergen. Reduzca comparator_weight.</translation>
    </message>
    <message>
        <source>How the column baseline enters (default: difference)</source>
        <translation>Cómo interviene la columna baseline (por defecto: difference)</translation>
    </message>
    <message>
        <source>What the trial numbers count (default: what fits the design)</source>
        <translation>Qué cuentan los números de ensayo (por defecto: lo que encaja con el diseño)</translation>
    </message>
    <message>
        <source>The number of the first trial</source>
        <translation>El número del primer ensayo</translation>
    </message>
    <message>
        <source>A further cell that stands for no value</source>
        <translation>Otra celda que significa que no hay valor</translation>
    </message>
    <message>
        <source>Take rows that fall on one observation as repeats of it</source>
        <translation>Tomar las filas que caen en una observación como repeticiones de ella</translation>
    </message>
    <message>
        <source>--combine needs a second column. Name it with --column baseline=HEADER.</source>
        <translation>--combine necesita una segunda columna. Indíquela con --column baseline=HEADER.</translation>
    </message>
    <message>
        <source>These values take the place of the project&apos;s “%1”, and were read in the same way.</source>
        <translation>Estos valores sustituyen a «%1» en el proyecto y se leyeron del mismo modo.</translation>
    </message>
    <message>
        <source>Run it though it has none</source>
        <translation>Ejecutarlo aunque no tenga ninguna</translation>
    </message>
    <message>
        <source>Of columns whose heading has none (default: s)</source>
        <translation>De las columnas cuyo encabezado no tiene ninguna (por defecto: s)</translation>
    </message>
    <message>
        <source>Whether a new session starts where the times go back</source>
        <translation>Si empieza una sesión nueva donde los tiempos retroceden</translation>
    </message>
    <message>
        <source>Med-PC&apos;s arrays; one alone holds its codes too</source>
        <translation>Las matrices de Med-PC; una sola contiene también sus códigos</translation>
    </message>
    <message>
        <source>What its array holds (default: what fits the header)</source>
        <translation>Qué contiene su matriz (por defecto: lo que encaja con la cabecera)</translation>
    </message>
    <message>
        <source>--arrays, --tick, --layout and --session apply only to a Med-PC file.</source>
        <translation>--arrays, --tick, --layout y --session solo se aplican a un archivo de Med-PC.</translation>
    </message>
    <message>
        <source>%1 is another finished shard, which would be lost. Choose another name, or delete it.</source>
        <translation>%1 es otro fragmento terminado, que se perdería. Elija otro nombre o bórrelo.</translation>
    </message>
    <message>
        <source>A workbook&apos;s sheet, by name or number</source>
        <translation>La hoja de un libro, por nombre o número</translation>
    </message>
    <message>
        <source>Such as windows-1252 (default: UTF-8)</source>
        <translation>Como windows-1252 (por defecto: UTF-8)</translation>
    </message>
    <message>
        <source>Keep only such rows; also with !=, &lt; or &gt;, and * for any text</source>
        <translation>Conservar solo esas filas; también con !=, &lt; o &gt;, y * para cualquier texto</translation>
    </message>
    <message>
        <source>%1 This decides it: %2.</source>
        <translation>%1 Esto lo decide: %2.</translation>
    </message>
    <message>
        <source>the data count by sessions, and the design has none, so reload them</source>
        <translation>los datos cuentan por sesiones y el diseño no tiene ninguna, así que vuelva a cargarlos</translation>
    </message>
    <message>
        <source>its rows are numbered from 0, and there is one more than the design has. Say whether the first trial is 0 or 1.</source>
        <translation>sus filas se numeran desde 0 y hay una más de las que tiene el diseño. Indique si el primer ensayo es 0 o 1.</translation>
    </message>
    <message>
        <source>the design gives the numbers of %1 of its values to other types or phases. Say what the numbers count.</source>
        <translation>el diseño da los números de %1 de sus valores a otros tipos o fases. Indique qué cuentan los números.</translation>
    </message>
    <message>
        <source>Groups: %1. Phases: %2. Trial types: %3. Stimuli: %4.</source>
        <translation>Grupos: %1. Fases: %2. Tipos de ensayo: %3. Estímulos: %4.</translation>
    </message>
    <message>
        <source>there is no encoding called “%1”.</source>
        <translation>no hay ninguna codificación llamada «%1».</translation>
    </message>
    <message>
        <source>line %1: this is not UTF-8 text. Save it as UTF-8, or name its encoding. From a spreadsheet on Windows, that is usually Windows-1252.</source>
        <translation>línea %1: esto no es texto UTF-8. Guárdelo como UTF-8 o indique su codificación. En una hoja de cálculo de Windows suele ser Windows-1252.</translation>
    </message>
    <message>
        <source>line %1: this is not text in the encoding %2.</source>
        <translation>línea %1: esto no es texto en la codificación %2.</translation>
    </message>
    <message>
        <source>Name the shards of one sweep, as the comment in its script does.</source>
        <translation>Indique los fragmentos de un solo barrido, como hace el comentario de su guion.</translation>
    </message>
    <message>
        <source>the headings “%1” and “%2” are not of one kind.</source>
        <translation>los encabezados «%1» y «%2» no son de la misma clase.</translation>
    </message>
    <message>
        <source>The headings from “%1” to “%2” give each value&apos;s %3.</source>
        <translation>Los encabezados de «%1» a «%2» dan para cada valor: %3.</translation>
    </message>
    <message>
        <source>they are jsPsych&apos;s screens with no such value</source>
        <translation>son pantallas de jsPsych sin ese valor</translation>
    </message>
    <message>
        <source>jsPsych has a row for each screen, and these may not all be trials: %1. Keep the rows that are.</source>
        <translation>jsPsych tiene una fila por pantalla, y quizá no todas estas sean ensayos: %1. Conserve las filas que lo sean.</translation>
    </message>
    <message>
        <source>they sum up the others</source>
        <translation>resumen las demás</translation>
    </message>
    <message>
        <source>they have no number and no value</source>
        <translation>no tienen número ni valor</translation>
    </message>
    <message>
        <source>“%1” has rows of several kinds: %2. Keep those that are trials, as with %1=%3*.</source>
        <translation>«%1» tiene filas de varias clases: %2. Conserve las que son ensayos, como con %1=%3*.</translation>
    </message>
    <message>
        <source>line %1: %2 lies far from every other value. Say whether it stands for a missing one.</source>
        <translation>línea %1: %2 queda lejos de todos los demás valores. Indique si representa uno ausente.</translation>
    </message>
    <message>
        <source>they come before the first trial</source>
        <translation>son anteriores al primer ensayo</translation>
    </message>
    <message>
        <source>No column names the subjects, so all values are taken as one subject&apos;s.</source>
        <translation>Ninguna columna nombra a los sujetos, así que todos los valores se toman como de uno solo.</translation>
    </message>
    <message>
        <source>Groups: %1.</source>
        <translation>Grupos: %1.</translation>
    </message>
    <message>
        <source>Phases: %1.</source>
        <translation>Fases: %1.</translation>
    </message>
    <message>
        <source>Trial types: %1.</source>
        <translation>Tipos de ensayo: %1.</translation>
    </message>
    <message>
        <source>Values are worked out as in %1.</source>
        <translation>Los valores se calculan como en %1.</translation>
    </message>
    <message>
        <source>True is read as 1, and false as 0.</source>
        <translation>Verdadero se lee como 1, y falso como 0.</translation>
    </message>
    <message>
        <source>Percentages keep their numbers, so 30% is 30.</source>
        <translation>Los porcentajes conservan su número, así que 30% es 30.</translation>
    </message>
    <message>
        <source>lines %1 and %2 fall on one observation, and such rows differ in %3. Keep one kind of row, give that column a role, or pool them.</source>
        <translation>las líneas %1 y %2 caen en una misma observación, y esas filas difieren en %3. Conserve una clase de fila, dé una función a esa columna o agrúpelas.</translation>
    </message>
    <message>
        <source>lines %1 and %2 are one subject&apos;s values for one trial, and most trials have several. If the numbers start again, add a column for the session or phase. Otherwise pool them.</source>
        <translation>las líneas %1 y %2 son valores de un sujeto para un ensayo, y la mayoría de los ensayos tiene varios. Si los números vuelven a empezar, añada una columna de sesión o fase. Si no, agrúpelas.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) fall on the observation of an earlier one, and count as repeats of it, from line %1.</source>
        <translation>
            <numerusform>%n fila cae en la observación de otra anterior y cuenta como repetición, desde la línea %1.</numerusform>
            <numerusform>%n filas caen en la observación de otra anterior y cuentan como repeticiones, desde la línea %1.</numerusform>
        </translation>
    </message>
    <message>
        <source>Those rows differ in %1.</source>
        <translation>Esas filas difieren en %1.</translation>
    </message>
    <message>
        <source>The numbers start again in each block, and are counted on.</source>
        <translation>Los números vuelven a empezar en cada bloque y se cuentan de corrido.</translation>
    </message>
    <message>
        <source>The numbers count all of a subject&apos;s trials.</source>
        <translation>Los números cuentan todos los ensayos de un sujeto.</translation>
    </message>
    <message>
        <source>The numbers count all trials within each phase.</source>
        <translation>Los números cuentan todos los ensayos dentro de cada fase.</translation>
    </message>
    <message>
        <source>The numbers count the trials of each type within each phase.</source>
        <translation>Los números cuentan los ensayos de cada tipo dentro de cada fase.</translation>
    </message>
    <message>
        <source>The numbers count blocks of each type&apos;s trials.</source>
        <translation>Los números cuentan bloques de ensayos de cada tipo.</translation>
    </message>
    <message>
        <source>some rows are numbered 0. Say whether the first trial is 0 or 1.</source>
        <translation>algunas filas llevan el número 0. Indique si el primer ensayo es 0 o 1.</translation>
    </message>
    <message>
        <source>Each type&apos;s rows are numbered in their order.</source>
        <translation>Las filas de cada tipo se numeran en su orden.</translation>
    </message>
    <message>
        <source>No column numbers the trials, so each value is set beside the mean of its session.</source>
        <translation>Ninguna columna numera los ensayos, así que cada valor se compara con la media de su sesión.</translation>
    </message>
    <message>
        <source>No column numbers the trials, so each value is set beside the mean of its trials.</source>
        <translation>Ninguna columna numera los ensayos, así que cada valor se compara con la media de sus ensayos.</translation>
    </message>
    <message>
        <source>The design has no sessions, so each session of the data is a block of trials.</source>
        <translation>El diseño no tiene sesiones, así que cada sesión de los datos es un bloque de ensayos.</translation>
    </message>
    <message>
        <source>no heading has “%1”. Beside their numbers, they say %2.</source>
        <translation>ningún encabezado tiene «%1». Junto a sus números dicen %2.</translation>
    </message>
    <message>
        <source>its columns hold several measures: %1. Say which is observed, and which is its baseline if any is.</source>
        <translation>sus columnas contienen varias medidas: %1. Indique cuál es la observada y cuál su línea base, si la hay.</translation>
    </message>
    <message>
        <source>the column “%1” has no baseline beside it.</source>
        <translation>la columna «%1» no tiene línea base a su lado.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Trials: %3.</source>
        <translation>Sujetos: %1. Sesiones: %2. Ensayos: %3.</translation>
    </message>
    <message>
        <source>Cues: %1.</source>
        <translation>Claves: %1.</translation>
    </message>
    <message>
        <source>Outcomes: %1.</source>
        <translation>Consecuencias: %1.</translation>
    </message>
    <message>
        <source>Trials run in the order of their numbers, and times count from each trial&apos;s start.</source>
        <translation>Los ensayos siguen el orden de sus números, y los tiempos cuentan desde el inicio de cada ensayo.</translation>
    </message>
    <message>
        <source>Most models add the outcomes up, unless they are set to keep them separate.</source>
        <translation>La mayoría de los modelos suma las consecuencias, salvo que se ajusten para mantenerlas separadas.</translation>
    </message>
    <message>
        <source>line %1: the times go back from %2 to %3. Say whether a new session starts there, or the rows are only out of order.</source>
        <translation>línea %1: los tiempos retroceden de %2 a %3. Indique si ahí empieza una sesión nueva o si las filas solo están desordenadas.</translation>
    </message>
    <message>
        <source>say whether these are outcomes: %1. %2</source>
        <translation>indique si estos eventos son consecuencias: %1. %2</translation>
    </message>
    <message>
        <source>no event is marked as an outcome, so the models would have nothing to learn. Name one, or say that there is none. %1</source>
        <translation>ningún evento está marcado como consecuencia, así que los modelos no tendrían nada que aprender. Nombre uno o indique que no hay ninguna. %1</translation>
    </message>
    <message>
        <source>Responses: %1.</source>
        <translation>Respuestas: %1.</translation>
    </message>
    <message>
        <source>Events left out: %1.</source>
        <translation>Eventos omitidos: %1.</translation>
    </message>
    <message>
        <source>A trial begins at each %1, and trials are numbered in order of time.</source>
        <translation>Un ensayo empieza en cada %1, y los ensayos se numeran por orden de tiempo.</translation>
    </message>
    <message>
        <source>%1: the session ends during the %2 at %3, so that trial is left out.</source>
        <translation>%1: la sesión termina durante %2 en %3, así que ese ensayo se omite.</translation>
    </message>
    <message>
        <source>a code × %1 plus a time</source>
        <translation>un código × %1 más un tiempo</translation>
    </message>
    <message>
        <source>times from the session&apos;s start</source>
        <translation>tiempos desde el inicio de la sesión</translation>
    </message>
    <message>
        <source>intervals from the event before</source>
        <translation>intervalos desde el evento anterior</translation>
    </message>
    <message>
        <source>Each event has an array of %1, in ticks of %2 s.</source>
        <translation>Cada evento tiene una matriz de %1, en tics de %2 s.</translation>
    </message>
    <message>
        <source>The array holds %1, in ticks of %2 s.</source>
        <translation>La matriz contiene %1, en tics de %2 s.</translation>
    </message>
    <message>
        <source>The events of %1 end after %2 s of a session of %3 s. Check the tick.</source>
        <translation>Los eventos de %1 terminan a los %2 s de una sesión de %3 s. Compruebe el tic.</translation>
    </message>
    <message>
        <source>It is a Med-PC file with no labels, one number to a line.</source>
        <translation>Es un archivo de Med-PC sin etiquetas, con un número por línea.</translation>
    </message>
    <message>
        <source>line %1: an event would come at %2 s, but the header says that the session lasted %3 s.</source>
        <translation>línea %1: un evento llegaría a los %2 s, pero la cabecera dice que la sesión duró %3 s.</translation>
    </message>
    <message>
        <source>line %1: the times would run backwards, from %2 s to %3 s.</source>
        <translation>línea %1: los tiempos irían hacia atrás, de %2 s a %3 s.</translation>
    </message>
    <message>
        <source>a code plus a time needs one array that holds both.</source>
        <translation>un código más un tiempo necesita una matriz que contenga ambos.</translation>
    </message>
    <message>
        <source>Check the tick, or say how the array is laid out.</source>
        <translation>Compruebe el tic o indique cómo está dispuesta la matriz.</translation>
    </message>
    <message>
        <source>line %1: this is a Med-PC file with no labels, and the sizes of its arrays do not fit its length. It may be cut short.</source>
        <translation>línea %1: es un archivo de Med-PC sin etiquetas, y los tamaños de sus matrices no encajan con su longitud. Puede estar cortado.</translation>
    </message>
    <message>
        <source>“%1” is not a time in milliseconds.</source>
        <translation>«%1» no es un tiempo en milisegundos.</translation>
    </message>
    <message>
        <source>no state or event has the id “%1”.</source>
        <translation>ningún estado ni evento tiene el identificador «%1».</translation>
    </message>
    <message>
        <source>they are no state, event or printed line</source>
        <translation>no son un estado, un evento ni una línea impresa</translation>
    </message>
    <message>
        <source>This is a log of pyControl 1, with times in ms.</source>
        <translation>Es un registro de pyControl 1, con tiempos en ms.</translation>
    </message>
    <message>
        <source>Two kinds of line are called “%1”, so one kind is now “%2”.</source>
        <translation>Dos clases de línea se llaman «%1», así que una es ahora «%2».</translation>
    </message>
    <message>
        <source>No column names the events, so each is called “event”.</source>
        <translation>Ninguna columna nombra los eventos, así que cada uno se llama «event».</translation>
    </message>
    <message>
        <source>“%1” says where each event starts and ends.</source>
        <translation>«%1» dice dónde empieza y termina cada evento.</translation>
    </message>
    <message>
        <source>they have no onset</source>
        <translation>no tienen inicio</translation>
    </message>
    <message>
        <source>they name no event</source>
        <translation>no nombran ningún evento</translation>
    </message>
    <message>
        <source>they are no trials, since “%1” is blank</source>
        <translation>no son ensayos, ya que «%1» está en blanco</translation>
    </message>
    <message>
        <source>No column gives a duration or an end, so an event is an instant unless another ends it.</source>
        <translation>Ninguna columna da una duración ni un final, así que un evento es un instante salvo que otro lo termine.</translation>
    </message>
    <message>
        <source>Each cue is taken to last %1.</source>
        <translation>Se supone que cada clave dura %1.</translation>
    </message>
    <message>
        <source>Each row is a trial, and “%1” gives its outcome.</source>
        <translation>Cada fila es un ensayo, y «%1» da su consecuencia.</translation>
    </message>
    <message>
        <source>nothing says when an outcome comes. Give its delay from the cue, or the column that holds its onset.</source>
        <translation>nada dice cuándo llega una consecuencia. Indique su demora desde la clave, o la columna que contiene su inicio.</translation>
    </message>
    <message>
        <source>An outcome comes %1 after its cue starts.</source>
        <translation>Una consecuencia llega %1 después de empezar su clave.</translation>
    </message>
    <message>
        <source>An outcome is taken to come as its cue ends.</source>
        <translation>Se supone que una consecuencia llega al terminar su clave.</translation>
    </message>
    <message>
        <source>the event ends before it starts.</source>
        <translation>el evento termina antes de empezar.</translation>
    </message>
    <message>
        <source>the outcome comes before its cue, so these times are not on one clock.</source>
        <translation>la consecuencia llega antes que su clave, así que estos tiempos no son de un mismo reloj.</translation>
    </message>
    <message>
        <source>Columns left out: %1.</source>
        <translation>Columnas omitidas: %1.</translation>
    </message>
    <message>
        <source>line %1</source>
        <translation>la línea %1</translation>
    </message>
    <message>
        <source>line %1 of %2</source>
        <translation>la línea %1 de %2</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) left out, from %1: %2.</source>
        <translation>
            <numerusform>%n fila omitida, desde %1: %2.</numerusform>
            <numerusform>%n filas omitidas, desde %1: %2.</numerusform>
        </translation>
    </message>
    <message>
        <source>%1 and %2 more</source>
        <translation>%1 y %2 más</translation>
    </message>
    <message>
        <source>line %1: the header has no column %2. It has %3.</source>
        <translation>línea %1: la cabecera no tiene la columna %2. Tiene %3.</translation>
    </message>
    <message numerus="yes">
        <source>%n row(s) above the header are taken as a title.</source>
        <translation>
            <numerusform>%n fila sobre la cabecera se toma como título.</numerusform>
            <numerusform>%n filas sobre la cabecera se toman como título.</numerusform>
        </translation>
    </message>
    <message>
        <source>the header has two columns for %1: “%2” and “%3”.</source>
        <translation>la cabecera tiene dos columnas para %1: «%2» y «%3».</translation>
    </message>
    <message>
        <source>%1 from “%2”</source>
        <translation>%1 de «%2»</translation>
    </message>
    <message>
        <source>they do not pass %1</source>
        <translation>no cumplen %1</translation>
    </message>
    <message>
        <source>no row passes %1. That column holds %2.</source>
        <translation>ninguna fila cumple %1. Esa columna contiene %2.</translation>
    </message>
    <message>
        <source>Times are in %1: %2.</source>
        <translation>Tiempos en %1: %2.</translation>
    </message>
    <message>
        <source>“%1” is not a time. Write it as h:mm:ss, or as a number.</source>
        <translation>«%1» no es un tiempo. Escríbalo como h:mm:ss o como número.</translation>
    </message>
    <message>
        <source>Columns taken: %1.</source>
        <translation>Columnas tomadas: %1.</translation>
    </message>
    <message>
        <source>“%1” is in %2, but “%3” has no unit. Say which it is in.</source>
        <translation>«%1» está en %2, pero «%3» no tiene unidad. Indique en cuál está.</translation>
    </message>
    <message>
        <source>they have no trial, stimulus or onset</source>
        <translation>no tienen ensayo, estímulo ni inicio</translation>
    </message>
    <message>
        <source>write a column, then =, !=, &lt;, &lt;=, &gt; or &gt;=, and a value.</source>
        <translation>escriba una columna, luego =, !=, &lt;, &lt;=, &gt; o &gt;=, y un valor.</translation>
    </message>
    <message>
        <source>name one of the columns %1.</source>
        <translation>nombre una de las columnas %1.</translation>
    </message>
    <message>
        <source>%1 or %2</source>
        <translation>%1 o %2</translation>
    </message>
    <message>
        <source>this is a MATLAB file. Export its table as CSV with writetable.</source>
        <translation>es un archivo de MATLAB. Exporte su tabla como CSV con writetable.</translation>
    </message>
    <message>
        <source>this is a Neurodata Without Borders file. Export its trials or events as CSV, as with nwb.trials.to_dataframe().to_csv() in PyNWB.</source>
        <translation>es un archivo de Neurodata Without Borders. Exporte sus ensayos o eventos como CSV, como con nwb.trials.to_dataframe().to_csv() en PyNWB.</translation>
    </message>
    <message>
        <source>this is a pyPhotometry file. Export it as CSV, with a column of times and one for each signal.</source>
        <translation>es un archivo de pyPhotometry. Expórtelo como CSV, con una columna de tiempos y una por señal.</translation>
    </message>
    <message>
        <source>this is an old Excel workbook (.xls), or one with a password. Save it as .xlsx with no password, or as CSV.</source>
        <translation>es un libro antiguo de Excel (.xls), o uno con contraseña. Guárdelo como .xlsx sin contraseña o como CSV.</translation>
    </message>
    <message>
        <source>this is an OpenDocument spreadsheet. Save it as .xlsx or as CSV.</source>
        <translation>es una hoja de cálculo de OpenDocument. Guárdela como .xlsx o como CSV.</translation>
    </message>
    <message>
        <source>this workbook cannot be read: %1.</source>
        <translation>este libro no se puede leer: %1.</translation>
    </message>
    <message>
        <source>this workbook unpacks to over %1 MB, which is the limit. Save the sheet alone, or as CSV.</source>
        <translation>este libro ocupa descomprimido más de %1 MB, que es el límite. Guarde la hoja sola, o como CSV.</translation>
    </message>
    <message>
        <source>this is a zip archive, and no .xlsx workbook. Unpack it first.</source>
        <translation>es un archivo zip, no un libro .xlsx. Descomprímalo primero.</translation>
    </message>
    <message>
        <source>a cell lies outside the sheet</source>
        <translation>una celda queda fuera de la hoja</translation>
    </message>
    <message>
        <source>some of its text is missing</source>
        <translation>falta parte de su texto</translation>
    </message>
    <message>
        <source>choose one of its sheets: %1.</source>
        <translation>elija una de sus hojas: %1.</translation>
    </message>
    <message>
        <source>it has no sheet “%1”. Its sheets are %2.</source>
        <translation>no tiene ninguna hoja «%1». Sus hojas son %2.</translation>
    </message>
    <message>
        <source>The sheet is “%1”.</source>
        <translation>La hoja es «%1».</translation>
    </message>
    <message>
        <source>The sheet is “%1”. Sheets left out: %2.</source>
        <translation>La hoja es «%1». Hojas omitidas: %2.</translation>
    </message>
    <message>
        <source>Where is %1?</source>
        <translation>¿Dónde está %1?</translation>
    </message>
    <message>
        <source>Reload data</source>
        <translation>Recargar datos</translation>
    </message>
    <message>
        <source>Projects, tables and designs (*.cuebook *.csv *.tsv *.txt *.xlsx *.rw)</source>
        <translation>Proyectos, tablas y diseños (*.cuebook *.csv *.tsv *.txt *.xlsx *.rw)</translation>
    </message>
    <message>
        <source>A value is</source>
        <translation>Un valor es</translation>
    </message>
    <message>
        <source>Measurement − baseline</source>
        <translation>Medida − línea base</translation>
    </message>
    <message>
        <source>Measurement / their sum</source>
        <translation>Medida / su suma</translation>
    </message>
    <message>
        <source>Measurement / baseline</source>
        <translation>Medida / línea base</translation>
    </message>
    <message>
        <source>Times</source>
        <translation>Tiempos</translation>
    </message>
    <message>
        <source>What fits the design</source>
        <translation>Lo que encaja</translation>
    </message>
    <message>
        <source>Each phase&apos;s trials</source>
        <translation>Ensayos de cada fase</translation>
    </message>
    <message>
        <source>Only the rows&apos; order</source>
        <translation>Solo el orden</translation>
    </message>
    <message>
        <source>The first trial is</source>
        <translation>El primer ensayo es</translation>
    </message>
    <message>
        <source>0 or 1</source>
        <translation>0 o 1</translation>
    </message>
    <message>
        <source>of one type</source>
        <translation>de un tipo</translation>
    </message>
    <message>
        <source>Also missing</source>
        <translation>También ausente</translation>
    </message>
    <message>
        <source>-999, or none</source>
        <translation>-999, o none</translation>
    </message>
    <message>
        <source>Pool repeated rows</source>
        <translation>Agrupar filas repetidas</translation>
    </message>
    <message>
        <source>Times are in</source>
        <translation>Los tiempos están en</translation>
    </message>
    <message>
        <source>Seconds</source>
        <translation>Segundos</translation>
    </message>
    <message>
        <source>Milliseconds</source>
        <translation>Milisegundos</translation>
    </message>
    <message>
        <source>Minutes</source>
        <translation>Minutos</translation>
    </message>
    <message>
        <source>Where times go back</source>
        <translation>Si el tiempo retrocede</translation>
    </message>
    <message>
        <source>Ask</source>
        <translation>Preguntar</translation>
    </message>
    <message>
        <source>A new session starts</source>
        <translation>Empieza una sesión</translation>
    </message>
    <message>
        <source>Rows are out of order</source>
        <translation>Filas desordenadas</translation>
    </message>
    <message>
        <source>Outcome comes after (s)</source>
        <translation>Consecuencia tras (s)</translation>
    </message>
    <message>
        <source>the cue&apos;s end</source>
        <translation>el final de la clave</translation>
    </message>
    <message>
        <source>none if it has both</source>
        <translation>ninguna si tiene ambos</translation>
    </message>
    <message>
        <source>Or an array for each event</source>
        <translation>O una matriz por evento</translation>
    </message>
    <message>
        <source>The array holds</source>
        <translation>La matriz contiene</translation>
    </message>
    <message>
        <source>What fits the header</source>
        <translation>Según la cabecera</translation>
    </message>
    <message>
        <source>Intervals</source>
        <translation>Intervalos</translation>
    </message>
    <message>
        <source>A code plus a time</source>
        <translation>Código más tiempo</translation>
    </message>
    <message>
        <source>It has no outcome</source>
        <translation>No tiene consecuencia</translation>
    </message>
    <message>
        <source>Measurement</source>
        <translation>Medida</translation>
    </message>
    <message>
        <source>Its baseline</source>
        <translation>Su línea base</translation>
    </message>
    <message>
        <source>Run of a session</source>
        <translation>Tanda de una sesión</translation>
    </message>
    <message>
        <source>Time</source>
        <translation>Tiempo</translation>
    </message>
    <message>
        <source>End time</source>
        <translation>Tiempo final</translation>
    </message>
    <message>
        <source>Delivered</source>
        <translation>Entregada</translation>
    </message>
    <message>
        <source>Reinforced</source>
        <translation>Reforzado</translation>
    </message>
    <message>
        <source>Outcome&apos;s onset</source>
        <translation>Inicio de la consecuencia</translation>
    </message>
    <message>
        <source>Show &amp;all settings</source>
        <translation>Mostrar &amp;todos los ajustes</translation>
    </message>
    <message>
        <source>By its heading</source>
        <translation>Por su encabezado</translation>
    </message>
    <message>
        <source>No column</source>
        <translation>Ninguna columna</translation>
    </message>
    <message>
        <source>Keep rows where</source>
        <translation>Conservar filas con</translation>
    </message>
    <message>
        <source>column=value; trial&gt;2</source>
        <translation>columna=valor; trial&gt;2</translation>
    </message>
    <message>
        <source>Choose a sheet</source>
        <translation>Elegir una hoja</translation>
    </message>
    <message>
        <source>Choose an encoding</source>
        <translation>Elegir una codificación</translation>
    </message>
    <message>
        <source>Sheet</source>
        <translation>Hoja</translation>
    </message>
    <message>
        <source>Encoding</source>
        <translation>Codificación</translation>
    </message>
    <message>
        <source>How the file was read</source>
        <translation>Cómo se leyó el archivo</translation>
    </message>
    <message>
        <source>Reload the file…</source>
        <translation>Recargar el archivo…</translation>
    </message>
    <message>
        <source>Reads it again with the same settings, which you can change</source>
        <translation>Lo lee de nuevo con los mismos ajustes, que puede cambiar</translation>
    </message>
    <message>
        <source>Some names are not the design&apos;s. --match ROLE:NAME=DESIGN says what one stands for, and --column ROLE= ignores its column.</source>
        <translation>Algunos nombres no son los del diseño. --match ROLE:NAME=DESIGN dice qué representa uno, y --column ROLE= ignora su columna.</translation>
    </message>
    <message>
        <source>From its cue, where it has no time of its own</source>
        <translation>Desde su clave, si no tiene un tiempo propio</translation>
    </message>
    <message>
        <source>--where, --time-unit and --clock apply only to a table.</source>
        <translation>--where, --time-unit y --clock solo se aplican a una tabla.</translation>
    </message>
    <message>
        <source>--match %1: write ROLE:NAME=DESIGN, with a name that the data have: %2.</source>
        <translation>--match %1: escriba ROLE:NAME=DESIGN, con un nombre que tengan los datos: %2.</translation>
    </message>
    <message>
        <source>each value stands for several trials. Say how many trials of one type make a block, or give the design its sessions.</source>
        <translation>cada valor representa varios ensayos. Indique cuántos ensayos de un tipo forman un bloque, o dé al diseño sus sesiones.</translation>
    </message>
    <message>
        <source>its numbers start again in each session or block, and those do not add up to the design&apos;s trials, so some may be lacking. Give the design its sessions, as in 3*(4A+), or say what the numbers count.</source>
        <translation>sus números vuelven a empezar en cada sesión o bloque, y estos no suman los ensayos del diseño, así que pueden faltar algunos. Dé al diseño sus sesiones, como en 3*(4A+), o indique qué cuentan los números.</translation>
    </message>
    <message>
        <source>the design draws the order of its trial types, and no column says which each value is of. Choose that column, or say that the numbers count the design&apos;s own order.</source>
        <translation>el diseño sortea el orden de sus tipos de ensayo, y ninguna columna dice de cuál es cada valor. Elija esa columna o indique que los números cuentan el orden del propio diseño.</translation>
    </message>
    <message>
        <source>no column is called “%1”. Say which holds the measurements: %2.</source>
        <translation>ninguna columna se llama «%1». Indique cuál contiene las medidas: %2.</translation>
    </message>
    <message>
        <source>Subjects: %1. Sessions: %2. Values: %3. Missing: %4.</source>
        <translation>Sujetos: %1. Sesiones: %2. Valores: %3. Ausentes: %4.</translation>
    </message>
    <message>
        <source>Trials of all subjects: %1.</source>
        <translation>Ensayos de todos los sujetos: %1.</translation>
    </message>
    <message>
        <source>the order of the sessions %1 depends on whether the day or the month comes first. Write them as in 2027-01-31.</source>
        <translation>el orden de las sesiones %1 depende de si va primero el día o el mes. Escríbalas como 2027-01-31.</translation>
    </message>
    <message>
        <source>The numbers start again in each session. The design has no sessions, so they are counted on through %1.</source>
        <translation>Los números vuelven a empezar en cada sesión. El diseño no tiene sesiones, así que se cuentan de corrido por %1.</translation>
    </message>
    <message>
        <source>The numbers count from %1 in the file, and from 1 here.</source>
        <translation>Los números cuentan desde %1 en el archivo, y aquí desde 1.</translation>
    </message>
    <message>
        <source>Each trial is a window from %1 before that event to %2 after it.</source>
        <translation>Cada ensayo es una ventana desde %1 antes de ese evento hasta %2 después.</translation>
    </message>
    <message>
        <source>one column cannot name both the cues and the outcomes. Make the event of a reinforced trial both a cue and an outcome instead.</source>
        <translation>una columna no puede nombrar a la vez las claves y las consecuencias. Haga en su lugar que el evento de un ensayo reforzado sea clave y consecuencia.</translation>
    </message>
    <message>
        <source>The onsets are not on a session&apos;s clock, so the trials follow one another.</source>
        <translation>Los inicios no están en el reloj de una sesión, así que los ensayos se suceden.</translation>
    </message>
    <message>
        <source>No column is taken for the onset, so the trials follow one another. If one has the cues&apos; times, choose it.</source>
        <translation>No se toma ninguna columna como inicio, así que los ensayos se suceden. Si alguna tiene los tiempos de las claves, elíjala.</translation>
    </message>
    <message>
        <source>They are put %1 apart.</source>
        <translation>Se separan por %1.</translation>
    </message>
    <message>
        <source>“%1” has no unit, and its numbers are large enough to be milliseconds. Say which unit they are in.</source>
        <translation>«%1» no tiene unidad, y sus números son tan grandes que podrían ser milisegundos. Indique en qué unidad están.</translation>
    </message>
    <message>
        <source>they end an event that has not started</source>
        <translation>terminan un evento que no ha empezado</translation>
    </message>
    <message>
        <source>The role %1 plays no part in this kind of file.</source>
        <translation>La función %1 no interviene en esta clase de archivo.</translation>
    </message>
    <message>
        <source>give each condition by itself. In the window, a semicolon parts them.</source>
        <translation>dé cada condición por separado. En la ventana las separa un punto y coma.</translation>
    </message>
    <message>
        <source>Reload %1 in place of its earlier values</source>
        <translation>Recargar %1 en lugar de sus valores anteriores</translation>
    </message>
    <message>
        <source>--report goes into a notebook, so it needs --out FILE.cuebook.</source>
        <translation>--report escribe en el cuaderno, así que necesita --out ARCHIVO.cuebook.</translation>
    </message>
    <message>
        <source>One sensor for all models</source>
        <translation>Un sensor para todos los modelos</translation>
    </message>
    <message>
        <source>By default, estimates</source>
        <translation>Por defecto, estimates</translation>
    </message>
    <message>
        <source>Add a report to the notebook</source>
        <translation>Añadir un informe al cuaderno</translation>
    </message>
    <message>
        <source>How much subjects differ (default: 0.2)</source>
        <translation>Cuánto difieren los sujetos (por defecto: 0.2)</translation>
    </message>
    <message>
        <source>Between neighbouring trials (default: 0.3)</source>
        <translation>Entre ensayos contiguos (por defecto: 0.3)</translation>
    </message>
    <message>
        <source>Only %1 of the %2 values in %3 match the design. Mend that, or keep only the rows that you mean to fit. %4</source>
        <translation>Solo %1 de los %2 valores de %3 corresponden al diseño. Corríjalo o conserve solo las filas que quiera ajustar. %4</translation>
    </message>
    <message>
        <source>from too few subjects for an interval</source>
        <translation>de muy pocos sujetos para un intervalo</translation>
    </message>
    <message>
        <source>from a search that did not converge</source>
        <translation>de una búsqueda que no convergió</translation>
    </message>
    <message>
        <source>Before %1</source>
        <translation>Antes de %1</translation>
    </message>
    <message>
        <source>Figures of predictions stay as they were. They now show the kept run “%1”.</source>
        <translation>Las figuras de predicciones quedan como estaban. Ahora muestran la ejecución conservada «%1».</translation>
    </message>
    <message>
        <source>%1 on %2</source>
        <translation>%1 con %2</translation>
    </message>
    <message>
        <source>The times are on the logs&apos; clock, so the trace was cut by their trials into %1 values, each less its trial&apos;s baseline if there is one.</source>
        <translation>Los tiempos siguen el reloj de los registros, así que la traza se cortó según sus ensayos en %1 valores, cada uno menos la línea base de su ensayo, si la hay.</translation>
    </message>
    <message>
        <source>%1%, about %2 s left</source>
        <translation>%1 %, quedan unos %2 s</translation>
    </message>
    <message>
        <source>%1%, about %2 min left</source>
        <translation>%1 %, quedan unos %2 min</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, with bounded BOBYQA searches from several starts.</source>
        <translation>La medida «%1» de los modelos se ajustó a los %2 valores de «%3» por máxima verosimilitud, con búsquedas BOBYQA acotadas desde varios puntos de partida.</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, for each of %4 subjects alone, with bounded BOBYQA searches from several starts.</source>
        <translation>La medida «%1» de los modelos se ajustó a los %2 valores de «%3» por máxima verosimilitud, para cada uno de %4 sujetos por separado, con búsquedas BOBYQA acotadas desde varios puntos de partida.</translation>
    </message>
    <message>
        <source>The models&apos; measure “%1” was fitted to the %2 values of “%3” by maximum likelihood, for %4 subjects together, with bounded BOBYQA searches from several starts.</source>
        <translation>La medida «%1» de los modelos se ajustó a los %2 valores de «%3» por máxima verosimilitud, para %4 sujetos en conjunto, con búsquedas BOBYQA acotadas desde varios puntos de partida.</translation>
    </message>
    <message>
        <source>The likelihood was normal, with a mean of offset + scale × measure.</source>
        <translation>La verosimilitud fue normal, con media offset + scale × medida.</translation>
    </message>
    <message>
        <source>The likelihood was Bernoulli, with a logit of offset + scale × measure.</source>
        <translation>La verosimilitud fue de Bernoulli, con logit offset + scale × medida.</translation>
    </message>
    <message>
        <source>The likelihood was Poisson, with a log mean of offset + scale × measure.</source>
        <translation>La verosimilitud fue de Poisson, con logaritmo de la media offset + scale × medida.</translation>
    </message>
    <message>
        <source>These were held fixed: %1.</source>
        <translation>Se mantuvieron fijos: %1.</translation>
    </message>
    <message>
        <source>Estimates are means over subjects, with Student&apos;s t intervals.</source>
        <translation>Las estimaciones son medias entre sujetos, con intervalos t de Student.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, with observations taken as independent.</source>
        <translation>Los intervalos proceden de la verosimilitud perfilada, tomando las observaciones como independientes.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated by a linearised jackknife over subjects.</source>
        <translation>Los intervalos proceden de la verosimilitud perfilada, calibrada con un jackknife linealizado entre sujetos.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated by the spread between trials.</source>
        <translation>Los intervalos proceden de la verosimilitud perfilada, calibrada con la dispersión entre ensayos.</translation>
    </message>
    <message>
        <source>Intervals are from the profile likelihood, calibrated for first-order autoregressive noise.</source>
        <translation>Los intervalos proceden de la verosimilitud perfilada, calibrada para ruido autorregresivo de primer orden.</translation>
    </message>
    <message>
        <source>The subjects&apos; own schedules were not known, so predictions were means over up to %1 random ones.</source>
        <translation>No se conocían las secuencias propias de los sujetos, así que las predicciones fueron medias de hasta %1 aleatorias.</translation>
    </message>
    <message>
        <source>All models had one sensor, whose values came from the model that fitted all subjects best.</source>
        <translation>Todos los modelos tuvieron un mismo sensor, con los valores del modelo que mejor se ajustó a todos los sujetos.</translation>
    </message>
    <message>
        <source>The estimates for %1 were %2.</source>
        <translation>Las estimaciones de %1 fueron %2.</translation>
    </message>
    <message>
        <source>Whole subjects were held out in up to five folds.</source>
        <translation>Se reservaron sujetos enteros en hasta cinco particiones.</translation>
    </message>
    <message>
        <source>Whole trials were held out in up to five folds.</source>
        <translation>Se reservaron ensayos enteros en hasta cinco particiones.</translation>
    </message>
    <message>
        <source>Models were compared by a paired t interval for the subjects&apos; held-out log likelihoods.</source>
        <translation>Los modelos se compararon con un intervalo t pareado de las log-verosimilitudes de los datos reservados de cada sujeto.</translation>
    </message>
    <message>
        <source>Models were compared by a paired t interval for the held-out log likelihoods of up to ten stretches of trials.</source>
        <translation>Los modelos se compararon con un intervalo t pareado de las log-verosimilitudes de los datos reservados en hasta diez tramos de ensayos.</translation>
    </message>
    <message>
        <source>%1 as fitted</source>
        <translation>%1 según el ajuste</translation>
    </message>
    <message>
        <source>above %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>below %1</source>
        <translation>menos de %1</translation>
    </message>
    <message>
        <source>Held-out −log L</source>
        <translation>−log L validado</translation>
    </message>
    <message>
        <source>Held-out R²</source>
        <translation>R² validado</translation>
    </message>
    <message>
        <source>Worse by</source>
        <translation>Peor en</translation>
    </message>
    <message>
        <source>preferred</source>
        <translation>preferido</translation>
    </message>
    <message>
        <source>R²</source>
        <translation>R²</translation>
    </message>
    <message>
        <source>Model comparison: means over subjects. A lower −log L is better.</source>
        <translation>Comparación de modelos: medias entre sujetos. Un −log L menor es mejor.</translation>
    </message>
    <message>
        <source>Model comparison: means over stretches of trials. A lower −log L is better.</source>
        <translation>Comparación de modelos: medias entre tramos de ensayos. Un −log L menor es mejor.</translation>
    </message>
    <message>
        <source>Estimates: means over subjects</source>
        <translation>Estimaciones: medias entre sujetos</translation>
    </message>
    <message>
        <source>Subjects per group for ±10%</source>
        <translation>Sujetos por grupo para ±10 %</translation>
    </message>
    <message>
        <source>There are too few subjects to compare the models. That takes %1.</source>
        <translation>Hay muy pocos sujetos para comparar los modelos. Hacen falta %1.</translation>
    </message>
    <message>
        <source>%1 predicts held-out data clearly better than every other model.</source>
        <translation>%1 predice los datos reservados claramente mejor que los demás modelos.</translation>
    </message>
    <message>
        <source>These data do not tell %1 from %2. The first is preferred only because it has fewer fitted numbers.</source>
        <translation>Estos datos no distinguen %1 de %2. El primero se prefiere solo porque tiene menos números ajustados.</translation>
    </message>
    <message>
        <source>These data do not tell %1 from %2.</source>
        <translation>Estos datos no distinguen %1 de %2.</translation>
    </message>
    <message>
        <source>95% interval %1</source>
        <translation>intervalo del 95 %: %1</translation>
    </message>
    <message>
        <source>Sensor latency</source>
        <translation>Latencia del sensor</translation>
    </message>
    <message>
        <source>How long after an error the sensor&apos;s signal starts.</source>
        <translation>Cuánto tarda la señal del sensor en empezar tras un error.</translation>
    </message>
    <message>
        <source>Fitted models</source>
        <translation>Modelos ajustados</translation>
    </message>
    <message>
        <source>This chart&apos;s fit was deleted.</source>
        <translation>Se eliminó el ajuste de este gráfico.</translation>
    </message>
    <message>
        <source>Run the fit again to see this chart.</source>
        <translation>Vuelva a ejecutar el ajuste para ver este gráfico.</translation>
    </message>
    <message>
        <source>Frozen on %1</source>
        <translation>Congelado el %1</translation>
    </message>
    <message>
        <source>The logs have no session “%1” of subject “%2”.</source>
        <translation>Los registros no tienen la sesión «%1» del sujeto «%2».</translation>
    </message>
    <message>
        <source>This trace runs through a whole session, and the logs have several. Give it the columns subject and session, or import it with the logs.</source>
        <translation>Esta traza abarca una sesión entera y los registros tienen varias. Añádale las columnas subject y session, o impórtela con los registros.</translation>
    </message>
    <message>
        <source>Report</source>
        <translation>Informe</translation>
    </message>
    <message>
        <source>Add a dated, frozen account of this fit to the notebook</source>
        <translation>Añadir al cuaderno un informe fechado y congelado de este ajuste</translation>
    </message>
    <message>
        <source>All subjects</source>
        <translation>Todos los sujetos</translation>
    </message>
    <message>
        <source>An earlier version took every value as independent, so these intervals may be too narrow. Press Run.</source>
        <translation>Una versión anterior tomó cada valor como independiente, así que estos intervalos pueden ser demasiado estrechos. Pulse Ejecutar.</translation>
    </message>
    <message>
        <source>Add report</source>
        <translation>Añadir informe</translation>
    </message>
    <message>
        <source>Export the comparison…</source>
        <translation>Exportar la comparación…</translation>
    </message>
    <message>
        <source>Export each subject&apos;s scores…</source>
        <translation>Exportar las puntuaciones de cada sujeto…</translation>
    </message>
    <message>
        <source>Spread of subjects</source>
        <translation>Dispersión de los sujetos</translation>
    </message>
    <message>
        <source>Noise correlation</source>
        <translation>Correlación del ruido</translation>
    </message>
    <message>
        <source>To share the sensor, make %1 free in every model.</source>
        <translation>Para compartir el sensor, libere %1 en todos los modelos.</translation>
    </message>
    <message>
        <source>without the subjects whose fits were not identified</source>
        <translation>sin los sujetos cuyos ajustes no se identificaron</translation>
    </message>
    <message>
        <source>The bounds were %1.</source>
        <translation>Los límites fueron %1.</translation>
    </message>
    <message>
        <source>Each subject, with held-out scores</source>
        <translation>Cada sujeto, con puntuaciones validadas</translation>
    </message>
    <message>
        <source>r with the truth</source>
        <translation>r con el valor real</translation>
    </message>
    <message>
        <source>Coverage</source>
        <translation>Cobertura</translation>
    </message>
    <message>
        <source>Rival</source>
        <translation>Rival</translation>
    </message>
    <message>
        <source>Clearly better in</source>
        <translation>Claramente mejor en</translation>
    </message>
    <message>
        <source>Subjects per group for 80%</source>
        <translation>Sujetos por grupo para el 80 %</translation>
    </message>
    <message>
        <source>more than %1</source>
        <translation>más de %1</translation>
    </message>
    <message>
        <source>True value</source>
        <translation>Valor verdadero</translation>
    </message>
    <message>
        <source>Model recovery: how often each model was preferred. A tie goes to the one with fewer fitted numbers.</source>
        <translation>Recuperación de modelos: con qué frecuencia se prefirió cada modelo. En un empate gana el de menos números ajustados.</translation>
    </message>
    <message>
        <source>Power: how often the true model clearly beat each rival</source>
        <translation>Potencia: con qué frecuencia el modelo verdadero superó claramente a cada rival</translation>
    </message>
    <message>
        <source>X against Y, with each rat</source>
        <translation>X frente a Y, con cada rata</translation>
    </message>
    <message>
        <source>Eight mice have ten sessions each of trace conditioning, with omissions and free rewards. The models meet each mouse&apos;s own events. Choose a subject under the charts, or Session above the timeline. The logs and the signal are simulated, and come from no animal. The signal is from TD, with rates from 0.02 to 0.055 in steps of 0.005. The fit on the Analysis tab gets them back.</source>
        <translation>Ocho ratones tienen diez sesiones cada uno de condicionamiento de huella, con omisiones y recompensas libres. Los modelos reciben los eventos propios de cada ratón. Elija un sujeto bajo los gráficos, o Sesión sobre la línea de tiempo. Los registros y la señal son simulados y no proceden de ningún animal. La señal es de TD, con tasas de 0,02 a 0,055 en pasos de 0,005. El ajuste de la pestaña Análisis las recupera.</translation>
    </message>
    <message>
        <source>with %1 exceptions</source>
        <translation>con %1 excepciones</translation>
    </message>
    <message>
        <source>The model %1 (%2) had %3.</source>
        <translation>El modelo %1 (%2) tenía %3.</translation>
    </message>
    <message>
        <source>The model %1 (%2) had its default values.</source>
        <translation>El modelo %1 (%2) tenía sus valores predeterminados.</translation>
    </message>
    <message>
        <source>The model %1 (%2) had its default values, except for %3.</source>
        <translation>El modelo %1 (%2) tenía sus valores predeterminados, salvo %3.</translation>
    </message>
    <message>
        <source>The models were %1.</source>
        <translation>Los modelos fueron %1.</translation>
    </message>
    <message>
        <source>There were %1 models.</source>
        <translation>Hubo %1 modelos.</translation>
    </message>
    <message>
        <source>%1 shows, for each subject, the mean of %2.</source>
        <translation>%1 muestra, para cada sujeto, la media de: %2.</translation>
    </message>
    <message>
        <source>For estimates and model comparisons, grey points are subjects and bars are 95% intervals.</source>
        <translation>En las estimaciones y las comparaciones de modelos, los puntos grises son sujetos y las barras son intervalos del 95 %.</translation>
    </message>
    <message>
        <source>Data are means over subjects of each subject&apos;s mean, and their bands and error bars are one standard error over subjects.</source>
        <translation>Los datos son medias de la media de cada sujeto, y sus bandas y barras de error son un error estándar entre sujetos.</translation>
    </message>
    <message>
        <source>Where data are of one subject, their bands and error bars are one standard error of its values.</source>
        <translation>Cuando los datos son de un solo sujeto, sus bandas y barras de error son un error estándar de sus valores.</translation>
    </message>
    <message>
        <source>For each model, %1 agents ran %2 episodes of at most %3 steps in Cuebook %4, with random seed %5; bands are one standard error. Each step gave %6 and the goal a further %7.</source>
        <translation>Para cada modelo, %1 agentes hicieron %2 episodios de %3 pasos como máximo en Cuebook %4, con la semilla aleatoria %5; las bandas son un error estándar. Cada paso daba %6 y la meta %7 más.</translation>
    </message>
    <message>
        <source>The maze, row by row, was: %1.</source>
        <translation>El laberinto, fila a fila, era: %1.</translation>
    </message>
    <message>
        <source>The design differed.</source>
        <translation>El diseño era distinto.</translation>
    </message>
    <message>
        <source>Some panels show earlier runs, with settings of their own.</source>
        <translation>Algunos paneles muestran ejecuciones anteriores, con sus propios valores.</translation>
    </message>
    <message>
        <source>The project file has every detail.</source>
        <translation>El archivo del proyecto contiene todos los detalles.</translation>
    </message>
    <message>
        <source>There were %1 fits, by maximum likelihood.</source>
        <translation>Hubo %1 ajustes, por máxima verosimilitud.</translation>
    </message>
    <message>
        <source>up to %1</source>
        <translation>hasta %1</translation>
    </message>
    <message>
        <source>There were %1 stimuli.</source>
        <translation>Hubo %1 estímulos.</translation>
    </message>
    <message>
        <source>There were %1 trial types.</source>
        <translation>Hubo %1 tipos de ensayo.</translation>
    </message>
    <message>
        <source>The design, with bars between phases, was %1.</source>
        <translation>El diseño, con barras entre las fases, fue %1.</translation>
    </message>
    <message>
        <source>The number of groups was %1, and of phases %2.</source>
        <translation>El número de grupos fue %1, y el de fases %2.</translation>
    </message>
    <message>
        <source>95% interval from</source>
        <translation>Intervalo del 95 % desde</translation>
    </message>
    <message>
        <source>95% interval to</source>
        <translation>Intervalo del 95 % hasta</translation>
    </message>
    <message>
        <source>A graph has room for %1 stimuli.</source>
        <translation>En un grafo caben %1 estímulos.</translation>
    </message>
    <message>
        <source>before trial %1</source>
        <translation>antes del ensayo %1</translation>
    </message>
    <message>
        <source>after trial %1</source>
        <translation>tras el ensayo %1</translation>
    </message>
    <message>
        <source>Associations</source>
        <translation>Asociaciones</translation>
    </message>
    <message>
        <source>Model comparison</source>
        <translation>Comparación de modelos</translation>
    </message>
    <message>
        <source>all trials</source>
        <translation>todos los ensayos</translation>
    </message>
    <message>
        <source>sessions from %1</source>
        <translation>sesiones desde la %1</translation>
    </message>
    <message>
        <source>trials from %1</source>
        <translation>ensayos desde el %1</translation>
    </message>
    <message>
        <source>session %1</source>
        <translation>sesión %1</translation>
    </message>
    <message>
        <source>sessions %1–%2</source>
        <translation>sesiones %1–%2</translation>
    </message>
    <message>
        <source>At the cue</source>
        <translation>En la clave</translation>
    </message>
    <message>
        <source>At the outcome</source>
        <translation>En la consecuencia</translation>
    </message>
    <message>
        <source>For the mean of data over trials, choose the chart “Model at the data”.</source>
        <translation>Para la media de los datos entre ensayos, elija el gráfico «Modelo en los datos».</translation>
    </message>
    <message>
        <source>mean of %1 from %2</source>
        <translation>media de %1 desde %2</translation>
    </message>
    <message>
        <source>mean of %1</source>
        <translation>media de %1</translation>
    </message>
    <message>
        <source>The data have no values for these trials.</source>
        <translation>Los datos no tienen valores para estos ensayos.</translation>
    </message>
    <message>
        <source>This model was not in the fit.</source>
        <translation>Este modelo no estaba en el ajuste.</translation>
    </message>
    <message>
        <source>The data show once the design has trials and no errors.</source>
        <translation>Los datos se muestran cuando el diseño tiene ensayos y no tiene errores.</translation>
    </message>
    <message>
        <source>With 95% intervals</source>
        <translation>Con intervalos del 95 %</translation>
    </message>
    <message>
        <source>Subjects, mean and 95% interval</source>
        <translation>Sujetos, media e intervalo del 95 %</translation>
    </message>
    <message>
        <source>There is no fit yet. Make one on the Analysis tab.</source>
        <translation>Aún no hay ningún ajuste. Cree uno en la pestaña Análisis.</translation>
    </message>
    <message>
        <source>This chart shows once “%1” has run.</source>
        <translation>Este gráfico se muestra cuando «%1» se haya ejecutado.</translation>
    </message>
    <message>
        <source>This model has no such estimate.</source>
        <translation>Este modelo no tiene esa estimación.</translation>
    </message>
    <message>
        <source>A comparison takes two fitted models and %1 subjects.</source>
        <translation>Una comparación requiere dos modelos ajustados y %1 sujetos.</translation>
    </message>
    <message>
        <source>%1
better in %2 of %3</source>
        <translation>%1
mejor en %2 de %3</translation>
    </message>
    <message>
        <source>Held-out log likelihood, less that of %1</source>
        <translation>Log-verosimilitud de datos reservados, menos la de %1</translation>
    </message>
    <message>
        <source>Stretches of trials, mean and 95% interval</source>
        <translation>Tramos de ensayos, media e intervalo del 95 %</translation>
    </message>
    <message>
        <source>Subjects&apos; points and the errors of contrasts are for up to %1 subjects.</source>
        <translation>Los puntos por sujeto y los errores de los contrastes son para un máximo de %1 sujetos.</translation>
    </message>
    <message>
        <source>Mean of each type&apos;s trials</source>
        <translation>Media de los ensayos de cada tipo</translation>
    </message>
    <message>
        <source>Subtract</source>
        <translation>Restar</translation>
    </message>
    <message>
        <source>First fit</source>
        <translation>Primer ajuste</translation>
    </message>
    <message>
        <source>None: the models as they are</source>
        <translation>Ninguno: los modelos tal como están</translation>
    </message>
    <message>
        <source>Mean over time</source>
        <translation>Media en el tiempo</translation>
    </message>
    <message>
        <source>Bars</source>
        <translation>Barras</translation>
    </message>
    <message>
        <source>Heat map</source>
        <translation>Mapa de calor</translation>
    </message>
    <message>
        <source>Show as</source>
        <translation>Mostrar como</translation>
    </message>
    <message>
        <source>With the data</source>
        <translation>Con los datos</translation>
    </message>
    <message>
        <source>Mean of all</source>
        <translation>Media de todos</translation>
    </message>
    <message>
        <source>All phases</source>
        <translation>Todas las fases</translation>
    </message>
    <message>
        <source>Window after</source>
        <translation>Ventana tras</translation>
    </message>
    <message>
        <source>Cue and outcome</source>
        <translation>Clave y consecuencia</translation>
    </message>
    <message>
        <source>Each subject&apos;s points</source>
        <translation>Puntos de cada sujeto</translation>
    </message>
    <message>
        <source>Follow cues while they are absent</source>
        <translation>Seguir las claves ausentes</translation>
    </message>
    <message>
        <source>Against</source>
        <translation>Frente a</translation>
    </message>
    <message>
        <source>The preferred model</source>
        <translation>El modelo preferido</translation>
    </message>
    <message>
        <source>More options</source>
        <translation>Más opciones</translation>
    </message>
    <message>
        <source>Which trials…</source>
        <translation>Qué ensayos…</translation>
    </message>
    <message>
        <source>Split by</source>
        <translation>Dividir por</translation>
    </message>
    <message>
        <source>Overlay the groups</source>
        <translation>Superponer los grupos</translation>
    </message>
    <message>
        <source>Send to</source>
        <translation>Enviar a</translation>
    </message>
    <message>
        <source>Copy or export</source>
        <translation>Copiar o exportar</translation>
    </message>
    <message>
        <source>Which trials</source>
        <translation>Qué ensayos</translation>
    </message>
    <message>
        <source>Count</source>
        <translation>Contar</translation>
    </message>
    <message>
        <source>first</source>
        <translation>primero</translation>
    </message>
    <message>
        <source>Window</source>
        <translation>Ventana</translation>
    </message>
    <message>
        <source>Split panel</source>
        <translation>Dividir panel</translation>
    </message>
    <message>
        <source>The printer or its file cannot be written to.</source>
        <translation>No se puede escribir en la impresora o en su archivo.</translation>
    </message>
    <message>
        <source>Copy the figure</source>
        <translation>Copiar la figura</translation>
    </message>
    <message>
        <source>Zoom out</source>
        <translation>Alejar</translation>
    </message>
    <message>
        <source>Zoom to fit the page</source>
        <translation>Ajustar a la página</translation>
    </message>
    <message>
        <source>Zoom in. Ctrl and the wheel do so too.</source>
        <translation>Acercar. También con Ctrl y la rueda.</translation>
    </message>
    <message>
        <source>No page has those words.</source>
        <translation>Ninguna página contiene esas palabras.</translation>
    </message>
    <message>
        <source>Last session</source>
        <translation>Última sesión</translation>
    </message>
    <message>
        <source>Each value is the mean over this long after the event</source>
        <translation>Cada valor es la media de este tiempo tras el evento</translation>
    </message>
    <message>
        <source>Colour by</source>
        <translation>Color según</translation>
    </message>
    <message>
        <source>Colour stands for one kind of thing in all panels. The rest differ by dash or lightness.</source>
        <translation>El color representa un solo tipo de cosa en todos los paneles. Lo demás se distingue por el trazo o la claridad.</translation>
    </message>
    <message>
        <source>Cue and trial type</source>
        <translation>Clave y tipo de ensayo</translation>
    </message>
    <message>
        <source>Split into panels by…</source>
        <translation>Dividir en paneles por…</translation>
    </message>
    <message>
        <source>Search the examples</source>
        <translation>Buscar en los ejemplos</translation>
    </message>
    <message>
        <source>No example has those words.</source>
        <translation>Ningún ejemplo contiene esas palabras.</translation>
    </message>
    <message>
        <source>New &amp;window</source>
        <translation>Nueva &amp;ventana</translation>
    </message>
    <message>
        <source>Print…</source>
        <translation>Imprimir…</translation>
    </message>
    <message>
        <source>Enlar&amp;ge or restore</source>
        <translation>Ampliar o restaurar</translation>
    </message>
    <message>
        <source>Project at the &amp;side</source>
        <translation>Proyecto al lado</translation>
    </message>
    <message>
        <source>Inspect&amp;or at the side</source>
        <translation>Inspector al lado</translation>
    </message>
    <message>
        <source>Toolbar</source>
        <translation>Barra de herramientas</translation>
    </message>
    <message>
        <source>Show the whole note</source>
        <translation>Mostrar toda la nota</translation>
    </message>
    <message>
        <source>Less</source>
        <translation>Menos</translation>
    </message>
    <message>
        <source>More</source>
        <translation>Más</translation>
    </message>
    <message>
        <source>Show the lanes of the stimuli that this trial type lacks</source>
        <translation>Mostrar los carriles de los estímulos que faltan en este tipo de ensayo</translation>
    </message>
    <message>
        <source>Short steps let TD say what the animal expects at every moment, but its learning is no longer a simple exponential curve. **Press Play, and watch the value grow in and before the reward.** The equation shows each update as it happens. When it is paused, point at a chart to choose the step. The reward lasts four steps, so each has a quarter of it.</source>
        <translation>Los pasos cortos permiten a TD decir qué espera el animal en cada instante, pero su aprendizaje ya no es una simple curva exponencial. **Pulse Reproducir y vea crecer el valor durante la recompensa y antes de ella.** La ecuación muestra cada actualización según ocurre. En pausa, señale un gráfico para elegir el paso. La recompensa dura cuatro pasos, así que cada uno tiene un cuarto de ella.</translation>
    </message>
    <message>
        <source>**Set the reward&apos;s duration to 0.** Only the last step before it learns along the Rescorla-Wagner curve. Each earlier step must wait for the one after it, so the error travels back towards the cue, and the value at the cue&apos;s onset rises in an S. **Then shorten the time step**, which adds links to the chain. An animal has no such setting, so TD is usually run with traces. **Raise $\lambda$** to carry each error back over many steps at once.</source>
        <translation>**Ponga la duración de la recompensa en 0.** Solo el último paso anterior aprende según la curva de Rescorla-Wagner. Cada paso previo debe esperar al siguiente, así que el error viaja hacia la clave, y el valor al inicio de esta sube en forma de S. **Luego acorte el paso de tiempo**, lo que añade eslabones a la cadena. Un animal no tiene ese ajuste, por eso TD suele usarse con huellas. **Suba $\lambda$** para llevar cada error muchos pasos atrás de una vez.</translation>
    </message>
    <message>
        <source>Just before the reward</source>
        <translation>Justo antes de la recompensa</translation>
    </message>
    <message>
        <source>## Dopamine</source>
        <translation>## Dopamina</translation>
    </message>
    <message>
        <source>Dopamine neurons behave much like $\delta$ (Schultz, Dayan and Montague 1997). They fire at a reward that comes as a surprise. After training they fire at the cue instead, and no longer at the reward. If the reward is then left out, they pause at the moment when it was due. **Change the size of the reward**, and find all three below. If you moved the controls above, press **Reset** first.</source>
        <translation>Las neuronas de dopamina se comportan de forma muy parecida a $\delta$ (Schultz, Dayan y Montague 1997). Disparan ante una recompensa inesperada. Tras el entrenamiento disparan ante la clave, y ya no ante la recompensa. Si entonces se omite la recompensa, hacen una pausa en el momento en que debía llegar. **Cambie el tamaño de la recompensa** y busque abajo los tres efectos. Si movió los controles de arriba, pulse primero **Restablecer**.</translation>
    </message>
    <message>
        <source>A surprise reward</source>
        <translation>Una recompensa inesperada</translation>
    </message>
    <message>
        <source>After training</source>
        <translation>Tras el entrenamiento</translation>
    </message>
    <message>
        <source>The reward is left out</source>
        <translation>Se omite la recompensa</translation>
    </message>
    <message>
        <source>## Questions</source>
        <translation>## Preguntas</translation>
    </message>
    <message>
        <source>**1.** Set the reward&apos;s duration to 0 and $\alpha$ to 1. After how many trials does the cue&apos;s onset first have value? What if you halve the time step?</source>
        <translation>**1.** Ponga la duración de la recompensa en 0 y $\alpha$ en 1. ¿Tras cuántos ensayos tiene valor por primera vez el inicio de la clave? ¿Y con la mitad del paso de tiempo?</translation>
    </message>
    <message>
        <source>After 10, since value moves back one step in each trial and the cue is 10 steps long. With steps of 0.05 s it takes 20.</source>
        <translation>Tras 10, porque el valor retrocede un paso en cada ensayo y la clave dura 10 pasos. Con pasos de 0,05 s hacen falta 20.</translation>
    </message>
    <message>
        <source>**2.** How many does it take with $\lambda = 1$?</source>
        <translation>**2.** ¿Cuántos hacen falta con $\lambda = 1$?</translation>
    </message>
    <message>
        <source>One, at any time step. The trace reaches all the way back to the cue.</source>
        <translation>Uno, con cualquier paso de tiempo. La huella llega hasta la clave.</translation>
    </message>
    <message>
        <source>Sutton and Barto&apos;s first rule had three problems. Two of them were solved within a few years.</source>
        <translation>La primera regla de Sutton y Barto tenía tres problemas. Dos de ellos se resolvieron en pocos años.</translation>
    </message>
    <message>
        <source>**1. Reward and value were not kept apart.** The 1981 rule pulls each state&apos;s value towards the next one&apos;s. Reward has no term, so a rewarded state must be a special case, with its value held at $r$.</source>
        <translation>**1. Recompensa y valor no estaban separados.** La regla de 1981 acerca el valor de cada estado al del siguiente. La recompensa no tiene término propio, así que un estado recompensado debe ser un caso especial, con su valor fijo en $r$.</translation>
    </message>
    <message>
        <source>**2. Values could grow for ever.** Giving the reward a term of its own does away with the special case. But where rewards keep coming, their sum has no end, and the value rises for as long as the animal stays.</source>
        <translation>**2. Los valores podían crecer sin fin.** Dar a la recompensa un término propio elimina el caso especial. Pero donde las recompensas no cesan, su suma no tiene fin, y el valor sube mientras el animal siga allí.</translation>
    </message>
    <message>
        <source>The cure is a **discount factor**, $0 &lt; \gamma &lt; 1$. Each value is pulled towards the next reward plus a little less than the next value, so it cannot run away. This is the rule as it is used today.</source>
        <translation>El remedio es un **factor de descuento**, $0 &lt; \gamma &lt; 1$. Cada valor se acerca a la siguiente recompensa más algo menos que el siguiente valor, así que no puede dispararse. Esta es la regla tal como se usa hoy.</translation>
    </message>
    <message>
        <source>Below, a reward returns every five steps for ever. The 1981 rule stays at 1, since it cannot see past the next reward. With no discount the value reaches 20 after 1,000 cycles and 41 after 2,000. With $\gamma = 0.9$ it settles at 1.78. **Push $\gamma$ to 1, and watch it run away.**</source>
        <translation>Abajo, una recompensa vuelve cada cinco pasos, para siempre. La regla de 1981 se queda en 1, porque no ve más allá de la siguiente recompensa. Sin descuento, el valor llega a 20 tras 1000 ciclos y a 41 tras 2000. Con $\gamma = 0.9$ se asienta en 1,78. **Lleve $\gamma$ a 1 y véalo dispararse.**</translation>
    </message>
    <message>
        <source>**3. Nobody knew whether so simple a rule could do anything useful.** Sutton and Barto raised this themselves, at the close of their paper, and it was the most serious of the three. The next lesson puts the rule in a maze.</source>
        <translation>**3. Nadie sabía si una regla tan simple podía hacer algo útil.** Lo plantearon los propios Sutton y Barto al final de su artículo, y era el más grave de los tres. La próxima lección pone la regla en un laberinto.</translation>
    </message>
    <message>
        <source>**1.** Halve the reward. Does the value with no discount now settle?</source>
        <translation>**1.** Reduzca la recompensa a la mitad. ¿Se asienta ahora el valor sin descuento?</translation>
    </message>
    <message>
        <source>No. It climbs half as fast, to 20 after 2,000 cycles, and goes on climbing.</source>
        <translation>No. Sube a la mitad de velocidad, hasta 20 tras 2000 ciclos, y sigue subiendo.</translation>
    </message>
    <message>
        <source>**2.** With a reward of 1, where does the discounted value settle at $\gamma = 0.5$?</source>
        <translation>**2.** Con una recompensa de 1, ¿dónde se asienta el valor descontado con $\gamma = 0.5$?</translation>
    </message>
    <message>
        <source>At 0.129. The rewards to come add up to $\gamma^3 + \gamma^8 + \cdots = \frac{\gamma^3}{1 - \gamma^5}$.</source>
        <translation>En 0,129. Las recompensas futuras suman $\gamma^3 + \gamma^8 + \cdots = \frac{\gamma^3}{1 - \gamma^5}$.</translation>
    </message>
    <message>
        <source>Two agents know nothing of this maze, and only the goal gives a reward. Each learns a value for every move and mostly takes the best. **TD(0)** learns after each move, from the value of the next. **Monte-Carlo** waits for the goal, and learns from the discounted reward that really followed. Each is the most typical of 100 agents with its rule.</source>
        <translation>Dos agentes no saben nada de este laberinto, y solo la meta da recompensa. Cada uno aprende un valor para cada movimiento y casi siempre elige el mejor. **TD(0)** aprende tras cada movimiento, a partir del valor del siguiente. **Monte-Carlo** espera a la meta y aprende de la recompensa descontada que de verdad siguió. Cada uno es el más típico de 100 agentes con su regla.</translation>
    </message>
    <message>
        <source>## An open question</source>
        <translation>## Una pregunta abierta</translation>
    </message>
    <message>
        <source>So learning a guess from a guess can be useful. Decades after 1981, the rule helped to train programs that beat the best human players of Go. But those programs had much else in them, and an animal has more to do than find one goal. How far so simple a rule can go by itself is still not settled.</source>
        <translation>Así que aprender una conjetura a partir de otra puede ser útil. Décadas después de 1981, la regla ayudó a entrenar programas que vencieron a los mejores jugadores humanos de go. Pero esos programas tenían mucho más, y un animal tiene más que hacer que encontrar una meta. Hasta dónde puede llegar por sí sola una regla tan simple sigue sin resolverse.</translation>
    </message>
    <message>
        <source>**1.** Is faster always better? Set TD(0)&apos;s rate to 1.</source>
        <translation>**1.** ¿Más rápido es siempre mejor? Ponga la tasa de TD(0) en 1.</translation>
    </message>
    <message>
        <source>No. Each move then overwrites what was known, and at episode 100 the agents still take over 1,000 steps on average.</source>
        <translation>No. Cada movimiento borra entonces lo que se sabía, y en el episodio 100 los agentes aún necesitan más de 1000 pasos de media.</translation>
    </message>
    <message>
        <source>**2.** Can a rate of 0.02, 0.5 or 1 make Monte-Carlo catch up by episode 100?</source>
        <translation>**2.** ¿Puede una tasa de 0,02, 0,5 o 1 hacer que Monte-Carlo lo alcance en el episodio 100?</translation>
    </message>
    <message>
        <source>No. With each of them it needs over 2,000 steps on average.</source>
        <translation>No. Con cada una necesita más de 2000 pasos de media.</translation>
    </message>
    <message>
        <source>Temporal-difference (TD) learning is now a standard part of artificial intelligence, but it began as a theory of animal learning. In 1981, in *Psychological Review*, Richard Sutton and Andrew Barto pointed out what the rules of the day had missed: only what comes **before** a reward can forecast it. Click and then feed, and a dog soon pricks up its ears at the click. Feed and then click, and it learns little.</source>
        <translation>El aprendizaje por diferencias temporales (TD) es hoy una pieza básica de la inteligencia artificial, pero nació como teoría del aprendizaje animal. En 1981, en *Psychological Review*, Richard Sutton y Andrew Barto señalaron lo que las reglas de entonces pasaban por alto: solo lo que llega **antes** de una recompensa puede anunciarla. Haga clic y luego dé comida, y el perro pronto levantará las orejas con el clic. Dé comida y luego haga clic, y aprenderá poco.</translation>
    </message>
    <message>
        <source>The chart shows the **value** that a cue has gained after 400 pairings, which is its forecast of the reward to come. **Drag the size of the reward, and then change the rule.** Under the chart is the rule that learned it.</source>
        <translation>El gráfico muestra el **valor** que una clave ha ganado tras 400 emparejamientos, que es su pronóstico de la recompensa por venir. **Arrastre el tamaño de la recompensa y luego cambie la regla.** Bajo el gráfico está la regla que lo aprendió.</translation>
    </message>
    <message>
        <source>Here $s_t$ is the situation at time $t$, and $\hat{v}(s_t)$ is its value. The change $\Delta \hat{v}$ is a share $\alpha$ of the error in brackets, $r$ is the reward, and $\gamma$ makes a later reward count for less. The next lessons build this up piece by piece.</source>
        <translation>Aquí $s_t$ es la situación en el instante $t$ y $\hat{v}(s_t)$ es su valor. El cambio $\Delta \hat{v}$ es una fracción $\alpha$ del error entre paréntesis, $r$ es la recompensa y $\gamma$ hace que una recompensa tardía cuente menos. Las próximas lecciones lo construyen pieza a pieza.</translation>
    </message>
    <message>
        <source>Under TD, value climbs as the reward nears: $N$ steps before it, it is $r \gamma^{N-1}$. Monte-Carlo waits for the return $G_t$ that really followed, and ends up the same. The 1981 rule has no $\gamma$, so it is flat at $r$, and so is Rescorla-Wagner.</source>
        <translation>Con TD, el valor sube al acercarse la recompensa: $N$ pasos antes vale $r \gamma^{N-1}$. Monte-Carlo espera al retorno $G_t$ que de verdad siguió, y acaba igual. La regla de 1981 no tiene $\gamma$, así que es plana en $r$, y Rescorla-Wagner también.</translation>
    </message>
    <message>
        <source>**Now slide the cue past the reward**, to 4 s, and try each rule again. The reward comes at 3 s.</source>
        <translation>**Ahora deslice la clave más allá de la recompensa**, hasta 4 s, y pruebe otra vez cada regla. La recompensa llega a los 3 s.</translation>
    </message>
    <message>
        <source>**1.** With the cue at 4 s, which rule still gives it value?</source>
        <translation>**1.** Con la clave en 4 s, ¿qué regla le sigue dando valor?</translation>
    </message>
    <message>
        <source>Only Rescorla-Wagner. It sees that both were in the same trial, and not which came first. The other three learn nothing about a cue that comes too late. The spike under the 1981 rule is the reward itself.</source>
        <translation>Solo Rescorla-Wagner. Ve que ambas estaban en el mismo ensayo, pero no cuál llegó primero. Las otras tres no aprenden nada de una clave que llega tarde. El pico de la regla de 1981 es la propia recompensa.</translation>
    </message>
    <message>
        <source>**2.** Under TD, start the cue at 2.5 s, so that the reward comes in the middle of it. Which part of the cue has value?</source>
        <translation>**2.** Con TD, empiece la clave en 2,5 s, para que la recompensa llegue a mitad. ¿Qué parte de la clave tiene valor?</translation>
    </message>
    <message>
        <source>Only the half second before the reward. The rest has nothing left to forecast.</source>
        <translation>Solo el medio segundo anterior a la recompensa. Al resto no le queda nada que anunciar.</translation>
    </message>
    <message>
        <source>TD learning owes much of its early success to the older rule of Rescorla and Wagner. Both learn from surprise, the **reward prediction error** $\delta_t$, and both nudge the prediction in proportion to it.</source>
        <translation>El aprendizaje TD debe buena parte de su éxito inicial a la regla anterior de Rescorla y Wagner. Ambas aprenden de la sorpresa, el **error de predicción de la recompensa** $\delta_t$, y ambas ajustan la predicción en proporción a él.</translation>
    </message>
    <message>
        <source>what came</source>
        <translation>lo que llegó</translation>
    </message>
    <message>
        <source>what was expected</source>
        <translation>lo que se esperaba</translation>
    </message>
    <message>
        <source>They differ in how long it is from $t$ to $t+1$. For Rescorla and Wagner, one step is a whole pairing of cue and reward, several seconds long. So $\hat{v}$ is simply how much reward the animal expects from one presentation of the cue.</source>
        <translation>Difieren en cuánto dura el paso de $t$ a $t+1$. Para Rescorla y Wagner, un paso es un emparejamiento entero de clave y recompensa, de varios segundos. Así, $\hat{v}$ es simplemente cuánta recompensa espera el animal de una presentación de la clave.</translation>
    </message>
    <message>
        <source>**Move the mean reward, and then set its spread to 0.** The value settles round the mean. With no spread the error shrinks by the same share each time, so the value follows an exponential curve: after $n$ pairings it is $r\,(1 - (1 - \alpha)^n)$.</source>
        <translation>**Mueva la recompensa media y luego ponga su dispersión en 0.** El valor se asienta en torno a la media. Sin dispersión, el error se reduce cada vez en la misma fracción, así que el valor sigue una curva exponencial: tras $n$ emparejamientos vale $r\,(1 - (1 - \alpha)^n)$.</translation>
    </message>
    <message>
        <source>Reward and value</source>
        <translation>Recompensa y valor</translation>
    </message>
    <message>
        <source>**Drag the trial slider** to see each update with its own numbers.</source>
        <translation>**Arrastre el deslizador de ensayos** para ver cada actualización con sus propios números.</translation>
    </message>
    <message>
        <source>## What it cannot say</source>
        <translation>## Lo que no puede decir</translation>
    </message>
    <message>
        <source>One number for a whole pairing has a price. The rule cannot say what the animal expects before the cue begins, while it waits for the reward, or once the reward is over. **Move the reward** into the cue, or well past its end. The value, drawn here for as long as the cue lasts, takes no notice.</source>
        <translation>Un solo número para todo un emparejamiento tiene un precio. La regla no puede decir qué espera el animal antes de la clave, mientras aguarda la recompensa o cuando esta ha terminado. **Mueva la recompensa** al interior de la clave, o mucho después de su final. El valor, dibujado aquí mientras dura la clave, no se inmuta.</translation>
    </message>
    <message>
        <source>Value within the last trial</source>
        <translation>Valor dentro del último ensayo</translation>
    </message>
    <message>
        <source>**1.** With a mean of 1, no spread and $\alpha = 0.5$, how many pairings bring the value above 0.9?</source>
        <translation>**1.** Con media 1, sin dispersión y $\alpha = 0.5$, ¿cuántos emparejamientos llevan el valor por encima de 0,9?</translation>
    </message>
    <message>
        <source>Four. The error halves each time, so the value goes 0.5, 0.75, 0.875 and 0.9375.</source>
        <translation>Cuatro. El error se reduce a la mitad cada vez, así que el valor pasa por 0,5, 0,75, 0,875 y 0,9375.</translation>
    </message>
    <message>
        <source>**2.** Bring the spread back, and set $\alpha$ to 1. What does the value show now?</source>
        <translation>**2.** Recupere la dispersión y ponga $\alpha$ en 1. ¿Qué muestra ahora el valor?</translation>
    </message>
    <message>
        <source>Just the last reward. A high rate learns fast and chases every fluctuation, and a low one is slow and steady.</source>
        <translation>Solo la última recompensa. Una tasa alta aprende rápido y persigue cada fluctuación, y una baja es lenta y estable.</translation>
    </message>
    <message>
        <source>For TD, a step can be any length, and is usually far shorter than a pairing. In psychology and neuroscience it is often as long as one reward. A moment that short seldom holds a reward of its own, so its value is the sum of all that is to come, with each step of waiting weighted by a further $\gamma$.</source>
        <translation>Para TD, un paso puede tener cualquier duración, y suele ser mucho más corto que un emparejamiento. En psicología y neurociencia a menudo dura lo que una recompensa. Un instante tan breve rara vez contiene una recompensa, así que su valor es la suma de todo lo que está por venir, con un factor $\gamma$ más por cada paso de espera.</translation>
    </message>
    <message>
        <source>**Drag the rewards and the punishment, and move $\gamma$.** The timescale $\tau$ is the wait that cuts a weight to 37%.</source>
        <translation>**Arrastre las recompensas y el castigo, y mueva $\gamma$.** La escala temporal $\tau$ es la espera que reduce un peso al 37 %.</translation>
    </message>
    <message>
        <source>## A guess from a guess</source>
        <translation>## Una conjetura a partir de otra</translation>
    </message>
    <message>
        <source>No animal can wait for that sum to finish. But everything after the first reward is just the value of the next moment, discounted once, and the animal already has a guess at that. Leaning on its own guess is called **bootstrapping**.</source>
        <translation>Ningún animal puede esperar a que termine esa suma. Pero todo lo que sigue a la primera recompensa no es más que el valor del instante siguiente, descontado una vez, y de eso el animal ya tiene una conjetura. Apoyarse en la propia conjetura se llama **bootstrapping**.</translation>
    </message>
    <message>
        <source>all the reward to come, on average</source>
        <translation>toda la recompensa futura, en promedio</translation>
    </message>
    <message>
        <source>bootstrapped estimate</source>
        <translation>estimación por bootstrapping</translation>
    </message>
    <message>
        <source>That estimate takes the place of “what came” in the Rescorla-Wagner rule. The error is then the change in the prediction from one moment to the next, which is why it is called the **temporal-difference error**.</source>
        <translation>Esa estimación ocupa el lugar de «lo que llegó» en la regla de Rescorla-Wagner. El error es entonces el cambio de la predicción de un instante al siguiente, y por eso se llama **error de diferencia temporal**.</translation>
    </message>
    <message>
        <source>prediction one step later</source>
        <translation>predicción un paso después</translation>
    </message>
    <message>
        <source>prediction now</source>
        <translation>predicción ahora</translation>
    </message>
    <message>
        <source>**Move $\gamma$ again.** TD never adds up the future, and yet the value that it learns lies on the true sum.</source>
        <translation>**Mueva $\gamma$ otra vez.** TD nunca suma el futuro y, sin embargo, el valor que aprende coincide con la suma verdadera.</translation>
    </message>
    <message>
        <source>**1.** What is the first moment worth at $\gamma = 1$, and does it matter where the events are?</source>
        <translation>**1.** ¿Cuánto vale el primer instante con $\gamma = 1$? ¿Importa dónde están los eventos?</translation>
    </message>
    <message>
        <source>It is worth 1 + 2 − 1.5 = 1.5, wherever they are in the minute to come. With no discount, waiting costs nothing.</source>
        <translation>Vale 1 + 2 − 1,5 = 1,5, estén donde estén en el minuto siguiente. Sin descuento, esperar no cuesta nada.</translation>
    </message>
    <message>
        <source>**2.** Can you place the punishment so that the minute is bad for an impatient animal and good for a patient one?</source>
        <translation>**2.** ¿Puede colocar el castigo de modo que el minuto sea malo para un animal impaciente y bueno para uno paciente?</translation>
    </message>
    <message>
        <source>Put it first. At 2 s, the first moment is worth about −1 with $\gamma = 0.9$, and 1.5 with $\gamma = 1$.</source>
        <translation>Póngalo primero. En 2 s, el primer instante vale cerca de −1 con $\gamma = 0.9$, y 1,5 con $\gamma = 1$.</translation>
    </message>
    <message>
        <source>already explained</source>
        <translation>ya explicado</translation>
    </message>
    <message>
        <source>“%1” is out of place</source>
        <translation>«%1» está fuera de lugar</translation>
    </message>
    <message>
        <source>“%1” is missing</source>
        <translation>falta «%1»</translation>
    </message>
    <message>
        <source>“%1” comes twice on one symbol</source>
        <translation>«%1» aparece dos veces en un símbolo</translation>
    </message>
    <message>
        <source>a command or a script has nothing to apply to</source>
        <translation>a una orden o a un índice le falta el argumento</translation>
    </message>
    <message>
        <source>it is nested more than %1 deep</source>
        <translation>tiene más de %1 niveles de anidamiento</translation>
    </message>
    <message>
        <source>\left and \right each need a bracket</source>
        <translation>\left y \right necesitan un paréntesis cada uno</translation>
    </message>
    <message>
        <source>“%1” is not known</source>
        <translation>«%1» es desconocido</translation>
    </message>
    <message>
        <source>a colour must be written as #RRGGBB</source>
        <translation>un color se escribe como #RRGGBB</translation>
    </message>
    <message>
        <source>it is longer than %1 characters</source>
        <translation>tiene más de %1 caracteres</translation>
    </message>
    <message>
        <source>%1 (not typeset: %2)</source>
        <translation>%1 (sin componer: %2)</translation>
    </message>
    <message>
        <source>%1: the error is %2</source>
        <translation>%1: el error es %2</translation>
    </message>
    <message>
        <source>%1, a typical agent</source>
        <translation>%1, un agente típico</translation>
    </message>
    <message>
        <source>Weight × outcome</source>
        <translation>Peso × consecuencia</translation>
    </message>
    <message>
        <source>The solid bars add up to %1</source>
        <translation>Las barras llenas suman %1</translation>
    </message>
    <message>
        <source>Equation</source>
        <translation>Ecuación</translation>
    </message>
    <message>
        <source>Offer only these</source>
        <translation>Ofrecer solo estas</translation>
    </message>
    <message>
        <source>Answer</source>
        <translation>Respuesta</translation>
    </message>
    <message>
        <source>An answer to fold away under the note</source>
        <translation>Una respuesta que queda plegada bajo la nota</translation>
    </message>
    <message>
        <source>With the numbers of the step in view</source>
        <translation>Con los números del paso mostrado</translation>
    </message>
    <message>
        <source>Automatic speed</source>
        <translation>Velocidad automática</translation>
    </message>
    <message>
        <source>Their steps per episode</source>
        <translation>Sus pasos por episodio</translation>
    </message>
    <message>
        <source>Write in Markdown: # heading, **bold**, *italic*, - lists, $\alpha \delta_t$. Escape ends.</source>
        <translation>Escriba en Markdown: # título, **negrita**, *cursiva*, - listas, $\alpha \delta_t$. Escape termina.</translation>
    </message>
    <message>
        <source>Show the answer</source>
        <translation>Mostrar la respuesta</translation>
    </message>
    <message>
        <source>Hide the answer</source>
        <translation>Ocultar la respuesta</translation>
    </message>
    <message>
        <source>Read</source>
        <translation>Leer</translation>
    </message>
    <message>
        <source>Show the page alone, as a reader meets it</source>
        <translation>Mostrar solo la página, como la ve un lector</translation>
    </message>
    <message>
        <source>Reset</source>
        <translation>Restablecer</translation>
    </message>
    <message>
        <source>Put the controls back as they were</source>
        <translation>Devolver los controles a su estado inicial</translation>
    </message>
    <message>
        <source>‹ Previous</source>
        <translation>‹ Anterior</translation>
    </message>
    <message>
        <source>Next ›</source>
        <translation>Siguiente ›</translation>
    </message>
    <message>
        <source>Leave reading</source>
        <translation>Salir de la lectura</translation>
    </message>
    <message>
        <source>Show the whole window, where everything can be changed</source>
        <translation>Mostrar toda la ventana, donde todo se puede cambiar</translation>
    </message>
    <message>
        <source>Start lesson 1</source>
        <translation>Empezar la lección 1</translation>
    </message>
    <message>
        <source>New to TD learning? Six short lessons explain it.</source>
        <translation>¿No conoce el aprendizaje TD? Seis lecciones breves lo explican.</translation>
    </message>
    <message>
        <source>[The project has changed since this fit ran. Run it again before you use this text.]</source>
        <translation>[El proyecto ha cambiado desde este ajuste. Ejecútelo de nuevo antes de usar este texto.]</translation>
    </message>
    <message>
        <source>Best for</source>
        <translation>Mejor en</translation>
    </message>
    <message>
        <source>**Press Play, and watch their two curves.** Under TD, value creeps back from the goal and the trips grow shorter, until by episode 50 the agent goes almost straight there. Monte-Carlo credits every move of a long random walk, the useless ones too, and is trapped by its own bad habits. For those 50 episodes it mostly runs out of steps. When it does escape, it is all at once.</source>
        <translation>**Pulse Reproducir y fíjese en sus dos curvas.** Con TD, el valor retrocede poco a poco desde la meta y los trayectos se acortan, hasta que en el episodio 50 el agente va casi directo a ella. Monte-Carlo premia cada movimiento de un largo paseo al azar, también los inútiles, y queda atrapado en sus malos hábitos. En esos 50 episodios casi siempre se le agotan los pasos. Cuando escapa, lo hace de golpe.</translation>
    </message>
    <message>
        <source>Averaged over all 100 agents, both rules start at about 2,900 steps. By episode 100, TD(0) needs about 35. Monte-Carlo&apos;s mean of about 2,000 hides a split: six in ten have found the way, and the rest are still lost when they are stopped at 5,000 steps. **Move the learning rates** to see whether that depends on them.</source>
        <translation>En la media de los 100 agentes, ambas reglas empiezan en unos 2900 pasos. En el episodio 100, TD(0) necesita unos 35. La media de unos 2000 de Monte-Carlo oculta una división: seis de cada diez han hallado el camino, y el resto sigue perdido cuando se le detiene a los 5000 pasos. **Mueva las tasas de aprendizaje** para ver si depende de ellas.</translation>
    </message>
    <message>
        <source>Press **Reset** first, at the top of the page.</source>
        <translation>Pulse primero **Restablecer**, en lo alto de la página.</translation>
    </message>
    <message>
        <source>The fault was there from the start, since the 1981 rule had no discount either. Only its special case hid it.</source>
        <translation>El defecto existía desde el principio, pues la regla de 1981 tampoco descontaba. Solo su caso especial lo ocultaba.</translation>
    </message>
    <message>
        <source>**3.** Under TD, start the cue at 3 s, together with the reward. Is that early enough?</source>
        <translation>**3.** Con TD, empiece la clave a los 3 s, junto con la recompensa. ¿Es lo bastante pronto?</translation>
    </message>
    <message>
        <source>No. A cue that comes with the reward gives no warning of it, and gains no value.</source>
        <translation>No. Una clave que llega con la recompensa no la anuncia, y no gana valor.</translation>
    </message>
    <message>
        <source>nothing learns at this step</source>
        <translation>en este paso no se aprende</translation>
    </message>
    <message>
        <source>Trial %1, where $t+1$ is at %2</source>
        <translation>Ensayo %1, donde $t+1$ está en %2</translation>
    </message>
</context>
</TS>
