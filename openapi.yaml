info:
  description: Train kernel SVMs, predict with them, and use the kernel as a similarity measure. Every error has
    a stable `code`, and is an RFC 9457 problem document unless its route speaks another server's protocol.
  title: kernelsvm
  version: 0.1.0
paths:
  /train:
    post:
      summary: Fit an SVM and store it as the model's next version
      description: Answers 201 with the model's card if the job ends within `wait` seconds, and otherwise 202 with
        the job.
      tags:
      - train
      operationId: train
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Trained'
              example:
                state: succeeded
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                model: xor
                version: 1
                active: true
                task: classification
                kernel:
                  type: rbf
                  gamma: 0.5
                  sigma: 1.0
                loss: hinge
                C: 10.0
                nu: null
                epsilon: null
                probability: false
                scale: standard
                classes:
                - 0
                - 1
                positive: null
                n_features: 2
                n_support_vectors: 4
                n_samples: 4
                metrics:
                  train:
                    accuracy: 1.0
                    balanced_accuracy: 1.0
                    macro_f1: 1.0
                    precision: 1.0
                    recall: 1.0
                    positive: 1
                    baseline:
                      accuracy: 0.5
                      balanced_accuracy: 0.5
                      macro_f1: 0.3333333333333333
                    classes:
                    - 0
                    - 1
                    f1:
                    - 1.0
                    - 1.0
                    confusion_matrix:
                    - - 2
                      - 0
                    - - 0
                      - 2
                solver:
                  name: block
                  converged: true
                  iterations: 5
                  seconds: 0.06156634699982533
                  kkt_gap: 0.0007617251153296811
                  dual_objective: -2.6750659450923684
                  duality_gap: 0.006598760410678603
                  margin: 0.8648293953862004
                  peak_memory_bytes: 172347392
                tuning: null
                bias: -2.7755575615628914e-17
                weights: null
                warnings: []
                columns:
                - name: null
                  position: 0
                  type: number
                - name: null
                  position: 1
                  type: number
                created_at: '2027-01-01T07:49:42.660Z'
                aliases: []
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
              example:
                id: 56a7b9c14d2e8f3a92c4e7d5c0f1a6b0
                job_id: 56a7b9c14d2e8f3a92c4e7d5c0f1a6b0
                state: queued
                kind: train
                model: xor
                version: null
                progress: 0.0
                result: null
                created_at: '2027-01-01T07:49:35.101Z'
                started_at: null
                finished_at: null
                collection: null
                error: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TrainRequest'
            example:
              model: xor
              X:
              - - 0
                - 0
              - - 0
                - 1
              - - 1
                - 0
              - - 1
                - 1
              y:
              - 0
              - 1
              - 1
              - 0
              kernel:
                type: rbf
                sigma: 1
              C: 10
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: model
        description: 'The name to store it under. Default: "default".'
        schema:
          type: string
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: missing
        description: 'What to do about a missing value. Default: "impute".'
        schema:
          $ref: '#/components/schemas/MissingPolicy'
      - in: query
        name: sample_weight
        description: One weight a row, or the column that holds them.
        schema:
          type:
          - array
          - string
          - integer
          items:
            type: number
      - in: query
        name: groups
        description: One group a row, or the column that holds them, which is then no feature. A group shares a
          fold.
        schema:
          type:
          - array
          - string
          - integer
          items:
            type:
            - string
            - number
            - boolean
      - in: query
        name: order_by
        description: One date or number a row, or the column that holds them. Folds then train on the past.
        schema:
          type:
          - array
          - string
          - integer
          items:
            type:
            - string
            - number
      - in: query
        name: task
        description: '`auto` tells classes from quantities by the labels, and is never novelty. Default: "auto".'
        schema:
          $ref: '#/components/schemas/Task'
      - in: query
        name: kernel
        description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: rbf, and spectrum
          for any free text.'
        schema:
          type: string
      - in: query
        name: loss
        description: '`squared` is the least-squares SVM. Unset: `hinge`, or `squared` for the learned kernel.'
        schema:
          $ref: '#/components/schemas/Loss'
      - in: query
        name: C
        description: 'The cost of a margin error, or "inf" for a hard margin. Unset: 1, or learned with the kernel.'
        schema:
          anyOf:
          - type: number
            exclusiveMinimum: 0
          - $ref: '#/components/schemas/HardMargin'
      - in: query
        name: nu
        description: Selects the nu formulation. For novelty it is 0.1 unless given.
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 1
      - in: query
        name: epsilon
        description: 'The regression error that costs nothing. Unset: 0.1 standard deviations.'
        schema:
          type: number
          minimum: 0
          maximum: 1.0e+300
      - in: query
        name: probability
        description: 'Calibrate probabilities. Default: false.'
        schema:
          type: boolean
      - in: query
        name: cv
        description: Also score the model by this many folds of cross-validation.
        schema:
          type: integer
          minimum: 2
          maximum: 100
      - in: query
        name: tune
        description: 'Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.'
        schema:
          type: string
      - in: query
        name: class_weight
        description: '"balanced", or label to weight.'
        schema:
          type: string
      - in: query
        name: positive
        description: 'The class for `threshold`, precision and recall. Unset: the second of two.'
        schema:
          type:
          - string
          - number
          - boolean
      - in: query
        name: scale
        description: '`auto` standardises what the kernel does not need raw, and bounds extreme values. Default:
          "auto".'
        schema:
          $ref: '#/components/schemas/Scale'
      - in: query
        name: solver
        description: '`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn''s. Default: "auto".'
        schema:
          $ref: '#/components/schemas/SolverName'
      - in: query
        name: tol
        description: 'The KKT gap to stop at. Default: 0.001.'
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 1
      - in: query
        name: seed
        description: 'Seeds whatever a fit draws at random. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
      - in: query
        name: gamma
        description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
        schema:
          type:
          - number
          - string
          - array
          items:
            type: number
      - in: query
        name: sigma
        description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
        schema:
          type:
          - number
          - array
          items:
            type: number
      - in: query
        name: degree
        description: The kernel's degree.
        schema:
          type: integer
      - in: query
        name: coef0
        description: The kernel's constant term.
        schema:
          type: number
      - in: query
        name: activate
        description: 'Whether the bare name moves to this version. Default: true.'
        schema:
          type: boolean
      - in: query
        name: timeout_seconds
        description: 'When to stop the fit. Unset: the server''s setting.'
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
      - in: query
        name: wait
        description: 'Seconds to wait for the job before answering 202. Default: 30.'
        schema:
          type: number
          minimum: 0
          maximum: 3600
    parameters:
    - in: header
      name: Idempotency-Key
      description: Any text that is unique to this request. A retry with the same key gets the first job.
      schema:
        type: string
        pattern: ^[ -~]{1,255}$
  /predict:
    post:
      summary: Predict for each row
      description: '`Accept: text/csv` gives a table with one line for each row.'
      tags:
      - predict
      operationId: predict
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Predictions'
              example:
                model: xor
                version: 1
                predictions:
                - 1
                scores:
                - 0.9999999999999999
                classes:
                - 0
                - 1
                warnings: []
            text/csv:
              schema:
                type: string
          headers:
            Kernelsvm-Model:
              description: 'With CSV: the model that answered.'
              schema:
                type: string
            Kernelsvm-Version:
              description: 'With CSV: its version.'
              schema:
                type: string
            Kernelsvm-Warnings:
              description: 'With CSV: the warnings, as JSON.'
              schema:
                type: string
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PredictRequest'
            example:
              model: xor
              X:
              - - 0
                - 1
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: model
        description: '`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias. Default: "default".'
        schema:
          type: string
      - in: query
        name: keep
        description: Columns to echo, such as an id.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: threshold
        description: Predict the positive class where its probability reaches this.
        schema:
          type: number
          minimum: 0
          maximum: 1
      - in: query
        name: positive
        description: 'The positive class. Unset: the one that training named, or the second of two.'
        schema:
          type:
          - string
          - number
          - boolean
      - in: query
        name: precision
        description: '`float32` is faster and less exact. Default: "float64".'
        schema:
          $ref: '#/components/schemas/Precision'
      - in: query
        name: per_class
        description: 'Give one score for each class, for two classes too. Default: false.'
        schema:
          type: boolean
      - in: query
        name: explain
        description: Give this many of the training rows that weigh most in each prediction.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
      - in: query
        name: explain_columns
        description: 'Give each column''s part in each score or prediction. Default: false.'
        schema:
          type: boolean
      - in: query
        name: coverage
        description: Give intervals, or sets of labels, that hold the truth for this share of rows.
        schema:
          type: number
          exclusiveMinimum: 0
          exclusiveMaximum: 1
  /evaluate:
    post:
      summary: Score a model on labelled rows
      description: Without `y` or `target`, the labels are in the column that held them in training.
      tags:
      - predict
      operationId: evaluate
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Evaluation'
              example:
                model: xor
                version: 1
                n_samples: 1
                metrics:
                  accuracy: 1.0
                  balanced_accuracy: 1.0
                  macro_f1: 1.0
                  roc_auc: null
                  average_precision: 1.0
                  precision: 1.0
                  recall: 1.0
                  positive: 1
                  baseline:
                    accuracy: 1.0
                    balanced_accuracy: 1.0
                    macro_f1: 1.0
                    roc_auc: null
                    average_precision: 1.0
                  classes:
                  - 0
                  - 1
                  f1:
                  - null
                  - 1.0
                  confusion_matrix:
                  - - 0
                    - 0
                  - - 0
                    - 1
                warnings: []
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/EvaluateRequest'
            example:
              model: xor
              X:
              - - 0
                - 1
              y:
              - 1
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: model
        description: '`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias. Default: "default".'
        schema:
          type: string
      - in: query
        name: threshold
        description: Predict the positive class where its probability reaches this.
        schema:
          type: number
          minimum: 0
          maximum: 1
      - in: query
        name: positive
        description: 'The positive class. Unset: the one that training named, or the second of two.'
        schema:
          type:
          - string
          - number
          - boolean
      - in: query
        name: importances
        description: 'Give what the score loses when each column is shuffled. Default: false.'
        schema:
          type: boolean
      - in: query
        name: compare
        description: Another model or version, to score on the same rows.
        schema:
          type: string
  /drift:
    post:
      summary: Test whether X still looks like a model's training rows, or like Y
      description: The columns come most moved first.
      tags:
      - drift
      operationId: drift
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Drift'
              example:
                model: xor
                version: 1
                drifted: false
                p_value: 1.0
                level: 0.05
                mmd: 0.0
                n_samples: 3
                n_reference: 4
                columns:
                - name: 0
                  drifted: false
                  p_value: 1.0
                  distance: 0.16666666666666663
                  before: 0.5
                  now: 1.0
                - name: 1
                  drifted: false
                  p_value: 1.0
                  distance: 0.16666666666666663
                  before: 0.5
                  now: 1.0
                warnings: []
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DriftRequest'
            example:
              model: xor
              X:
              - - 0
                - 1
              - - 1
                - 1
              - - 1
                - 0
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
                Y:
                  type: string
                  format: binary
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: model
        description: Its columns, its kernel and its training rows. `iris` is the active version, `iris:3` a fixed
          one, and `iris@live` an alias.
        schema:
          type: string
      - in: query
        name: kernel
        description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. In place of a model''s.
          Unset: rbf on scaled rows, and spectrum for any text.'
        schema:
          type: string
      - in: query
        name: level
        description: 'How often to report drift where there is none. Default: 0.05.'
        schema:
          type: number
          minimum: 0.002
          maximum: 0.5
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
  /inspect:
    post:
      summary: 'How training would read a table: its columns, and some of its rows'
      description: Nothing is stored.
      tags:
      - inspect
      operationId: inspect
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Inspection'
              example:
                n_rows: 2
                columns:
                - name: grams
                  position: 0
                  type: number
                  reading:
                    unit: g
                  n_missing: 1
                  n_distinct: 1
                - name: kind
                  position: 1
                  type: category
                  categories:
                  - apple
                  - cherry
                  n_missing: 0
                  n_distinct: 2
                target: kind
                rows:
                - - 150.0
                  - apple
                - - null
                  - cherry
                warnings:
                - code: unit_removed
                  message: X column 'grams' has 'g' beside its numbers, which were read without it.
                - code: missing_values
                  message: Values are missing (1 in column 'grams'), the first at X row 1. A missing number or date
                    takes the training median; a missing category matches no named one; a missing text is empty.
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InspectRequest'
            example:
              X:
              - grams: 150 g
                kind: apple
              - grams: NA
                kind: cherry
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: limit
        description: 'The most rows to give. Default: 10.'
        schema:
          type: integer
          minimum: 0
          maximum: 10000
  /kernels:
    get:
      summary: Every kernel, with its formula and parameters
      tags:
      - kernels
      operationId: list_kernels
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/KernelList'
              example:
                kernels:
                - type: rbf
                  family: distance
                  formula: exp(-gamma * ||x - y||^2)
                  parameters:
                  - name: gamma
                    required: false
                    default: null
                    description: 'A number, one per column, scale, auto or median. Unset: scale; without a model,
                      auto.'
                  - name: sigma
                    required: false
                    default: null
                    description: 'In place of gamma = 1 / (2 sigma^2): a number, or one per column.'
                  - name: columns
                    required: false
                    default: null
                    description: Read only these names or positions.
                - type: laplacian
                  family: distance
                  formula: exp(-gamma * sum(|x - y|))
                  parameters:
                  - name: gamma
                    required: false
                    default: auto
                    description: A number, one per column, scale, auto or median.
                  - name: columns
                    required: false
                    default: null
                    description: Read only these names or positions.
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
  /kernel/similarity:
    post:
      summary: How alike the rows of X and Y are, or which items of a collection are most like X
      description: 'Without a model nothing is scaled and gamma defaults to 1 / columns, so a pair''s score does
        not depend on

        the other rows. `Accept: image/png` or `image/svg+xml` gives the matrix as a heat map.'
      tags:
      - kernels
      operationId: similarity
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Similarities'
              example:
                similarity:
                - - 0.36787944117144233
                kernel:
                  type: rbf
                  gamma: 0.5
                  sigma: 1.0
                warnings: []
            image/png:
              schema:
                type: string
                format: binary
            image/svg+xml:
              schema:
                type: string
                format: binary
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/SimilarityRequest'
            example:
              X:
              - - 0
                - 0
              Y:
              - - 1
                - 1
              kernel:
                type: rbf
                sigma: 1
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
                Y:
                  type: string
                  format: binary
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: gamma
        description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
        schema:
          type:
          - number
          - string
          - array
          items:
            type: number
      - in: query
        name: sigma
        description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
        schema:
          type:
          - number
          - array
          items:
            type: number
      - in: query
        name: degree
        description: The kernel's degree.
        schema:
          type: integer
      - in: query
        name: coef0
        description: The kernel's constant term.
        schema:
          type: number
      - in: query
        name: collection
        description: 'In place of Y: a collection, with its own columns and kernel.'
        schema:
          type: string
      - in: query
        name: ids
        description: 'In place of X: items of the collection. Each is left out of its own answer.'
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: min_similarity
        description: Only the items that are at least this similar.
        schema:
          type: number
      - in: query
        name: where
        description: 'Only the items that meet these conditions: {"kind": "tea", "price": {"lt": 20}}.'
        schema:
          type: string
      - in: query
        name: explain_columns
        description: Give each column's part in each match.
        schema:
          type: boolean
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: kernel
        description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: rbf, or spectrum
          for bare strings.'
        schema:
          type: string
      - in: query
        name: model
        description: 'In place of `kernel`: a model''s columns, scaling and kernel. `iris` is the active version,
          `iris:3` a fixed one, and `iris@live` an alias.'
        schema:
          type: string
      - in: query
        name: normalize
        description: 'Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space. Default: false.'
        schema:
          type: boolean
      - in: query
        name: top_k
        description: Give each row's most similar rows in place of the matrix. In a collection it is 10, unless
          min_similarity is given.
        schema:
          type: integer
          minimum: 1
          maximum: 1000000000
      - in: query
        name: against
        description: 'In place of Y, with `model`: its support vectors.'
        schema:
          $ref: '#/components/schemas/Against'
      - in: query
        name: labels
        description: One label a row of Y. Adds each row's mean similarity to each class. In a collection, a column's
          name.
        schema:
          type:
          - array
          - string
          items:
            type:
            - string
            - number
            - boolean
      - in: query
        name: values
        description: One number a row of Y. Adds their mean, weighted by similarity. In a collection, a column's
          name.
        schema:
          type:
          - array
          - string
          items:
            type: number
  /collections/{collection}:
    put:
      summary: Make a collection from rows, or replace it whole
      description: 'Answers 201 with its card if the job ends within `wait` seconds, and otherwise 202 with the
        job.

        Until then, a collection of that name answers as before.'
      tags:
      - collections
      operationId: put_collection
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CollectionMade'
              example:
                state: succeeded
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                collection: drinks
                n_items: 3
                size_bytes: 3488
                kernel:
                  type: mixed
                  weights:
                    title: 1.0
                    price: 1.0
                scale: auto
                id: sku
                keep:
                - kind
                columns:
                - name: title
                  position: 1
                  type: text
                - name: price
                  position: 2
                  type: number
                model: null
                warnings: []
                created_at: '2027-01-01T07:49:42.792Z'
                updated_at: '2027-01-01T07:49:42.792Z'
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
              example:
                id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                state: queued
                kind: collection
                model: null
                version: null
                progress: 0.0
                result: null
                created_at: '2027-01-01T07:49:35.173Z'
                started_at: null
                finished_at: null
                collection: drinks
                error: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CollectionRequest'
            example:
              X:
              - sku: t1
                title: Green tea
                price: 4.5
                kind: tea
              - sku: t2
                title: Green tea, loose
                price: 5
                kind: tea
              - sku: c1
                title: Dark roast
                price: 12
                kind: coffee
              id: sku
              keep:
              - kind
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: id
        description: The column of ids.
        schema:
          type:
          - string
          - integer
      - in: query
        name: ids
        description: 'In place of id: one id a row, a text or a whole number.'
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: keep
        description: Columns that neighbours come with, and that are not compared.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: show
        description: Columns that neighbours come with, and that are compared too.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: kernel
        description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: the columns
          choose it.'
        schema:
          type: string
      - in: query
        name: scale
        description: 'How a named kernel''s numbers are scaled. Unset: none.'
        schema:
          $ref: '#/components/schemas/Scale'
      - in: query
        name: model
        description: 'In place of `kernel`: a model, whose columns, scaling and kernel are copied.'
        schema:
          type: string
      - in: query
        name: gamma
        description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
        schema:
          type:
          - number
          - string
          - array
          items:
            type: number
      - in: query
        name: sigma
        description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
        schema:
          type:
          - number
          - array
          items:
            type: number
      - in: query
        name: degree
        description: The kernel's degree.
        schema:
          type: integer
      - in: query
        name: coef0
        description: The kernel's constant term.
        schema:
          type: number
      - in: query
        name: timeout_seconds
        description: 'When to stop the job. Unset: the server''s setting.'
        schema:
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
      - in: query
        name: wait
        description: 'Seconds to wait for the job before answering 202. Default: 30.'
        schema:
          type: number
          minimum: 0
          maximum: 3600
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
    get:
      summary: A collection's card
      tags:
      - collections
      operationId: get_collection
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CollectionCard'
              example:
                collection: drinks
                n_items: 3
                size_bytes: 3488
                kernel:
                  type: mixed
                  weights:
                    title: 1.0
                    price: 1.0
                scale: auto
                id: sku
                keep:
                - kind
                columns:
                - name: title
                  position: 1
                  type: text
                - name: price
                  position: 2
                  type: number
                model: null
                warnings: []
                created_at: '2027-01-01T07:49:42.792Z'
                updated_at: '2027-01-01T07:49:42.792Z'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    delete:
      summary: Delete a collection with all its items and files
      tags:
      - collections
      operationId: delete_collection
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemDeletion'
              example:
                collection: drinks
                n_deleted: 2
                n_items: 0
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /collections:
    get:
      summary: One card for each collection, by name
      tags:
      - collections
      operationId: list_collections
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CollectionPage'
              example:
                items:
                - collection: drinks
                  n_items: 3
                  size_bytes: 3488
                  kernel:
                    type: mixed
                    weights:
                      title: 1.0
                      price: 1.0
                  scale: auto
                  id: sku
                  keep:
                  - kind
                  columns:
                  - name: title
                    position: 1
                    type: text
                  - name: price
                    position: 2
                    type: number
                  model: null
                  warnings: []
                  created_at: '2027-01-01T07:49:42.792Z'
                  updated_at: '2027-01-01T07:49:42.792Z'
                total: 1
                next: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
  /collections/{collection}/items:
    post:
      summary: Add rows, or replace the items that have their ids
      description: All of them are stored, or none. Once this has returned, every process searches them.
      tags:
      - collections
      operationId: upsert_items
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Upserted'
              example:
                collection: drinks
                n_added: 1
                n_replaced: 0
                n_items: 4
                warnings: []
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UpsertRequest'
            example:
              X:
              - sku: c2
                title: Light roast
                price: 11
                kind: coffee
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: id
        description: The column of ids.
        schema:
          type:
          - string
          - integer
      - in: query
        name: ids
        description: 'In place of id: one id a row, a text or a whole number.'
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
    get:
      summary: A collection's items, in the order in which they were written
      tags:
      - collections
      operationId: list_items
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemPage'
              example:
                items:
                - id: t1
                  kept:
                    kind: tea
                  row:
                    title: Green tea
                    price: 4.5
                - id: t2
                  kept:
                    kind: tea
                  row:
                    title: Green tea, loose
                    price: 5
                total: 4
                next: /collections/drinks/items?offset=2&limit=2
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
  /collections/{collection}/items/{item}:
    get:
      summary: One item, by its id
      tags:
      - collections
      operationId: get_item
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Item'
              example:
                id: t1
                kept:
                  kind: tea
                row:
                  title: Green tea
                  price: 4.5
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
    - in: path
      name: item
      required: true
      schema:
        type: string
      example: t1
    delete:
      summary: Delete one item
      tags:
      - collections
      operationId: delete_item
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemDeletion'
              example:
                collection: drinks
                n_deleted: 1
                n_items: 3
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /collections/{collection}/delete:
    post:
      summary: Delete the items that have these ids, all at once
      tags:
      - collections
      operationId: delete_items
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ItemDeletion'
              example:
                collection: drinks
                n_deleted: 1
                n_items: 2
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ItemDeletionRequest'
            example:
              ids:
              - t2
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
  /collections/{collection}/duplicates:
    post:
      summary: Find every pair of items from some similarity up, most similar first, and the groups that they form
      description: Answers 200 with the first page if the job ends within `wait` seconds, and otherwise 202 with
        the job.
      tags:
      - duplicates
      operationId: find_duplicates
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duplicates'
              example:
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                collection: drinks
                min_similarity: 0.6
                n_items: 3
                n_pairs: 1
                n_groups: 1
                pairs:
                - ids:
                  - t1
                  - t2
                  similarity: 0.8074573660858497
                groups:
                - - t1
                  - t2
                next: null
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
              example:
                id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                state: queued
                kind: duplicates
                model: null
                version: null
                progress: 0.0
                result: null
                created_at: '2027-01-01T07:49:42.951Z'
                started_at: null
                finished_at: null
                collection: drinks
                error: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DuplicatesRequest'
            example:
              min_similarity: 0.6
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
  /collections/{collection}/duplicates/{id}:
    get:
      summary: A page of the pairs and groups that a job has found
      tags:
      - duplicates
      operationId: get_duplicates
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Duplicates'
              example:
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                collection: drinks
                min_similarity: 0.6
                n_items: 3
                n_pairs: 1
                n_groups: 1
                pairs:
                - ids:
                  - t1
                  - t2
                  similarity: 0.8074573660858497
                groups:
                - - t1
                  - t2
                next: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most pairs to give, and the most groups. Default: 1000.'
        schema:
          default: 1000
          type: integer
          minimum: 1
          maximum: 10000
        required: false
        example: 1000
    parameters:
    - in: path
      name: collection
      required: true
      schema:
        type: string
        minLength: 1
      example: drinks
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      example: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
  /kernel/check:
    post:
      summary: Test Mercer's conditions, stationarity and isotropy, and alignment with labels
      description: A kernel that fails is a 200 too, with the rows that show it. Nothing is scaled.
      tags:
      - check
      operationId: check_kernel
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Checked'
              example:
                symmetric: true
                positive_semidefinite: false
                basis: sampled
                min_eigenvalue: -43.353475113316655
                n_samples: 100
                witness:
                  indices: null
                  coefficients:
                  - 1.0
                  - -1.0
                  quadratic_form: -14.379294002140716
                  rows:
                  - - -0.007
                    - -0.561
                    - -0.868
                    - 3.066
                  - - 1.203
                    - 0.637
                    - 0.558
                    - -3.772
                asymmetry: null
                stationary: true
                isotropic: true
                invariance_basis: proved
                kernel:
                  type: formula
                  formula: dist(x, y)
                warnings: []
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '429':
          description: Too Many Requests
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      requestBody:
        description: JSON; or a file of rows, with the options in the query or in a form. A file's content decides
          its format, and it may also be sent under its own type, such as `text/csv`.
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/CheckRequest'
            example:
              kernel:
                type: formula
                formula: dist(x, y)
          application/octet-stream:
            schema:
              type: string
              format: binary
          multipart/form-data:
            schema:
              type: object
              properties:
                file:
                  type: string
                  format: binary
                options:
                  type: string
                  description: The other fields, as a JSON object.
                  example: '{}'
      parameters:
      - in: query
        name: format
        description: The file's format.
        schema:
          $ref: '#/components/schemas/FileFormat'
      - in: query
        name: separator
        description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
        schema:
          type: string
      - in: query
        name: header
        description: Whether the file has a row of column names, or its line counted from 1.
        schema:
          type:
          - boolean
          - integer
      - in: query
        name: first_index
        description: The number of an svmlight file's first feature.
        schema:
          type: integer
          minimum: 0
          maximum: 1
      - in: query
        name: encoding
        description: A text file's encoding, such as utf-8 or cp1252.
        schema:
          type: string
      - in: query
        name: sheet
        description: A workbook's sheet.
        schema:
          type:
          - string
          - integer
      - in: query
        name: columns
        description: Names for the values of rows that have none.
        schema:
          type: array
          items:
            type: string
        explode: false
      - in: query
        name: decimal
        description: The decimal mark of numbers that are written as text.
        schema:
          $ref: '#/components/schemas/DecimalMark'
      - in: query
        name: date_order
        description: The order of day, month and year, where dates leave it open.
        schema:
          $ref: '#/components/schemas/DateOrder'
      - in: query
        name: y
        description: One label a row.
        schema:
          type: array
          items:
            type:
            - string
            - number
            - boolean
        explode: false
      - in: query
        name: target
        description: 'In place of y: the column of labels.'
        schema:
          type:
          - string
          - integer
      - in: query
        name: gamma
        description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
        schema:
          type:
          - number
          - string
          - array
          items:
            type: number
      - in: query
        name: sigma
        description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
        schema:
          type:
          - number
          - array
          items:
            type: number
      - in: query
        name: degree
        description: The kernel's degree.
        schema:
          type: integer
      - in: query
        name: coef0
        description: The kernel's constant term.
        schema:
          type: number
      - in: query
        name: kernel
        description: A name, a formula, or an object with `type`. `GET /kernels` lists them.
        schema:
          type: string
      - in: query
        name: ignore
        description: Columns to leave out.
        schema:
          type: array
          items:
            type:
            - string
            - integer
        explode: false
      - in: query
        name: column_types
        description: What a column holds, where its cells leave that open.
        schema:
          type: string
      - in: query
        name: task
        description: 'How to read the labels. Unset: as training guesses.'
        schema:
          $ref: '#/components/schemas/CheckTask'
      - in: query
        name: seed
        description: 'Seeds the samples, and the choice among many rows. Default: 0.'
        schema:
          type: integer
          minimum: 0
          maximum: 4294967295
  /models:
    get:
      summary: One card for each model, by name
      tags:
      - models
      operationId: list_models
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelPage'
              example:
                items:
                - model: xor
                  version: 1
                  active: true
                  task: classification
                  kernel:
                    type: rbf
                    gamma: 0.5
                    sigma: 1.0
                  loss: hinge
                  C: 10.0
                  nu: null
                  epsilon: null
                  probability: false
                  scale: standard
                  classes:
                  - 0
                  - 1
                  positive: null
                  n_features: 2
                  n_support_vectors: 4
                  n_samples: 4
                  metrics:
                    train:
                      accuracy: 1.0
                      balanced_accuracy: 1.0
                      macro_f1: 1.0
                      precision: 1.0
                      recall: 1.0
                      positive: 1
                      baseline:
                        accuracy: 0.5
                        balanced_accuracy: 0.5
                        macro_f1: 0.3333333333333333
                      classes:
                      - 0
                      - 1
                      f1:
                      - 1.0
                      - 1.0
                      confusion_matrix:
                      - - 2
                        - 0
                      - - 0
                        - 2
                  solver:
                    name: block
                    converged: true
                    iterations: 5
                    seconds: 0.06156634699982533
                    kkt_gap: 0.0007617251153296811
                    dual_objective: -2.6750659450923684
                    duality_gap: 0.006598760410678603
                    margin: 0.8648293953862004
                    peak_memory_bytes: 172347392
                  tuning: null
                  bias: -2.7755575615628914e-17
                  weights: null
                  warnings: []
                  columns:
                  - name: null
                    position: 0
                    type: number
                  - name: null
                    position: 1
                    type: number
                  created_at: '2027-01-01T07:49:42.660Z'
                  aliases:
                  - live
                total: 1
                next: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
  /models/{ref}:
    get:
      summary: 'A model''s card: `iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias'
      tags:
      - models
      operationId: get_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelCard'
              example:
                model: xor
                version: 1
                active: true
                task: classification
                kernel:
                  type: rbf
                  gamma: 0.5
                  sigma: 1.0
                loss: hinge
                C: 10.0
                nu: null
                epsilon: null
                probability: false
                scale: standard
                classes:
                - 0
                - 1
                positive: null
                n_features: 2
                n_support_vectors: 4
                n_samples: 4
                metrics:
                  train:
                    accuracy: 1.0
                    balanced_accuracy: 1.0
                    macro_f1: 1.0
                    precision: 1.0
                    recall: 1.0
                    positive: 1
                    baseline:
                      accuracy: 0.5
                      balanced_accuracy: 0.5
                      macro_f1: 0.3333333333333333
                    classes:
                    - 0
                    - 1
                    f1:
                    - 1.0
                    - 1.0
                    confusion_matrix:
                    - - 2
                      - 0
                    - - 0
                      - 2
                solver:
                  name: block
                  converged: true
                  iterations: 5
                  seconds: 0.06156634699982533
                  kkt_gap: 0.0007617251153296811
                  dual_objective: -2.6750659450923684
                  duality_gap: 0.006598760410678603
                  margin: 0.8648293953862004
                  peak_memory_bytes: 172347392
                tuning: null
                bias: -2.7755575615628914e-17
                weights: null
                warnings: []
                columns:
                - name: null
                  position: 0
                  type: number
                - name: null
                  position: 1
                  type: number
                created_at: '2027-01-01T07:49:42.660Z'
                aliases:
                - live
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
    delete:
      summary: Delete one version (`iris:3`), or all of them (`iris`)
      description: 'If the active version goes, the bare name falls back to the newest one left that was once active.

        A version''s number is never used again. While an alias points at one, the answer is 409.'
      tags:
      - models
      operationId: delete_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Deletion'
              example:
                model: xor
                deleted_versions:
                - 1
                - 2
                active_version: null
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /models/{name}/versions:
    get:
      summary: The cards of a model's versions, newest first
      tags:
      - models
      operationId: list_versions
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelPage'
              example:
                items:
                - model: xor
                  version: 1
                  active: true
                  task: classification
                  kernel:
                    type: rbf
                    gamma: 0.5
                    sigma: 1.0
                  loss: hinge
                  C: 10.0
                  nu: null
                  epsilon: null
                  probability: false
                  scale: standard
                  classes:
                  - 0
                  - 1
                  positive: null
                  n_features: 2
                  n_support_vectors: 4
                  n_samples: 4
                  metrics:
                    train:
                      accuracy: 1.0
                      balanced_accuracy: 1.0
                      macro_f1: 1.0
                      precision: 1.0
                      recall: 1.0
                      positive: 1
                      baseline:
                        accuracy: 0.5
                        balanced_accuracy: 0.5
                        macro_f1: 0.3333333333333333
                      classes:
                      - 0
                      - 1
                      f1:
                      - 1.0
                      - 1.0
                      confusion_matrix:
                      - - 2
                        - 0
                      - - 0
                        - 2
                  solver:
                    name: block
                    converged: true
                    iterations: 5
                    seconds: 0.06156634699982533
                    kkt_gap: 0.0007617251153296811
                    dual_objective: -2.6750659450923684
                    duality_gap: 0.006598760410678603
                    margin: 0.8648293953862004
                    peak_memory_bytes: 172347392
                  tuning: null
                  bias: -2.7755575615628914e-17
                  weights: null
                  warnings: []
                  columns:
                  - name: null
                    position: 0
                    type: number
                  - name: null
                    position: 1
                    type: number
                  created_at: '2027-01-01T07:49:42.660Z'
                  aliases:
                  - live
                total: 1
                next: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /models/{name}/aliases/{alias}:
    put:
      summary: Point an alias at a version, to promote it or to roll back
      description: 'Once this has returned, no process answers `name@alias` with the version before.

        A version whose file is damaged is refused.'
      tags:
      - models
      operationId: set_alias
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Alias'
              example:
                model: xor
                alias: live
                version: 1
                previous_version: null
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Promotion'
            example:
              version: 1
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
    - in: path
      name: alias
      required: true
      schema:
        type: string
        minLength: 1
      example: live
    delete:
      summary: Remove an alias. Its version stays
      tags:
      - models
      operationId: delete_alias
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Alias'
              example:
                model: xor
                alias: live
                version: null
                previous_version: 1
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
  /models/{ref}/support-vectors:
    get:
      summary: A model's support vectors, in training order and in their original units
      tags:
      - support
      operationId: list_support_vectors
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SupportPage'
              example:
                model: xor
                version: 1
                items:
                - index: 0
                  row:
                  - 0.0
                  - 0.0
                  label: 0
                  multipliers:
                  - value: -1.3374723340843555
                  at_bound: false
                - index: 1
                  row:
                  - 0.0
                  - 1.0
                  label: 1
                  multipliers:
                  - value: 1.3374723340843555
                  at_bound: false
                total: 4
                next: /models/xor:1/support-vectors?offset=2&limit=2
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /models/{ref}/plot:
    get:
      summary: Boundary, margins and support vectors over one or two columns
      description: The other columns are held at typical values, which the picture states.
      tags:
      - plots
      operationId: plot_model
      responses:
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: OK
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
                description: The picture, which comes under its own type.
            image/png:
              schema:
                type: string
                format: binary
              examples:
                xor:
                  externalValue: /models/xor/plot
            image/svg+xml:
              schema:
                type: string
                format: binary
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: columns
        description: 'The numeric columns on the axes, by name or position. Default: the two that move the scores
          most.'
        schema:
          type: array
          items:
            type: string
          minItems: 1
          maxItems: 2
        required: false
      - in: query
        name: format
        description: 'Default: what Accept prefers, or else png.'
        schema:
          type: string
          enum:
          - png
          - svg
        required: false
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /models/{ref}/export:
    get:
      summary: 'A model as a file: for another server, or for ONNX, LIBSVM or joblib'
      description: If the format cannot express the model, the answer is 422 and says why. `portable` holds any
        model.
      tags:
      - exports
      operationId: export_model
      responses:
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: An .onnx or .joblib file, or a zip for the other formats.
          content:
            application/octet-stream:
              schema:
                type: string
                format: binary
            application/zip:
              schema:
                type: string
                format: binary
              examples:
                xor:
                  externalValue: /models/xor/export
          headers:
            Content-Disposition:
              description: A name for the file.
              schema:
                type: string
            Kernelsvm-Model:
              description: The model.
              schema:
                type: string
            Kernelsvm-Version:
              description: Its version.
              schema:
                type: string
            Kernelsvm-Warnings:
              description: Where the file may answer otherwise than the service, as JSON.
              schema:
                type: string
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: format
        description: '`portable` holds any model, for /models/import. Default: "portable".'
        schema:
          default: portable
          type: string
          enum:
          - portable
          - onnx
          - libsvm
          - joblib
        required: false
    parameters:
    - in: path
      name: ref
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /models/import:
    post:
      summary: Store a portable archive or a LIBSVM model as a model's next version
      description: All of the file is checked first. If any of it is wrong, nothing is stored.
      tags:
      - exports
      operationId: import_model
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModelCard'
              example:
                model: xor
                version: 2
                active: true
                task: classification
                kernel:
                  type: rbf
                  gamma: 0.5
                  sigma: 1.0
                loss: hinge
                C: 10.0
                nu: null
                epsilon: null
                probability: false
                scale: standard
                classes:
                - 0
                - 1
                positive: null
                n_features: 2
                n_support_vectors: 4
                n_samples: 4
                metrics:
                  train:
                    accuracy: 1.0
                    balanced_accuracy: 1.0
                    macro_f1: 1.0
                    precision: 1.0
                    recall: 1.0
                    positive: 1
                    baseline:
                      accuracy: 0.5
                      balanced_accuracy: 0.5
                      macro_f1: 0.3333333333333333
                    classes:
                    - 0
                    - 1
                    f1:
                    - 1.0
                    - 1.0
                    confusion_matrix:
                    - - 2
                      - 0
                    - - 0
                      - 2
                solver:
                  name: block
                  converged: true
                  iterations: 5
                  seconds: 0.06156634699982533
                  kkt_gap: 0.0007617251153296811
                  dual_objective: -2.6750659450923684
                  duality_gap: 0.006598760410678603
                  margin: 0.8648293953862004
                  peak_memory_bytes: 172347392
                tuning: null
                bias: -2.7755575615628914e-17
                weights: null
                warnings: []
                columns:
                - name: null
                  position: 0
                  type: number
                - name: null
                  position: 1
                  type: number
                created_at: '2027-01-01T07:49:43.942Z'
                aliases: []
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '408':
          description: Request Timeout
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '413':
          description: Request Entity Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
      parameters:
      - in: query
        name: model
        description: 'The name to store it under. Default: the one that it was exported under, or `default`.'
        schema:
          type: string
        required: false
      - in: query
        name: activate
        description: 'Whether the bare name moves to this version. Default: true.'
        schema:
          default: true
          type: boolean
        required: false
      requestBody:
        description: 'The zip that an export of format `portable` gave, or a LIBSVM model: its text, or a zip.'
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
            examples:
              xor:
                externalValue: /models/xor/export
    parameters:
    - in: header
      name: Idempotency-Key
      description: Any text that is unique to this request. A retry with it gets the first version.
      schema:
        type: string
        pattern: ^[ -~]{1,255}$
  /jobs:
    get:
      summary: Jobs, newest first
      tags:
      - jobs
      operationId: list_jobs
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPage'
              example:
                items:
                - id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                  job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                  state: queued
                  kind: duplicates
                  model: null
                  version: null
                  progress: 0.0
                  result: null
                  created_at: '2027-01-01T07:49:42.951Z'
                  started_at: null
                  finished_at: null
                  collection: drinks
                  error: null
                - id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                  job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                  state: succeeded
                  kind: duplicates
                  model: null
                  version: null
                  progress: 1.0
                  result:
                    collection: drinks
                    min_similarity: 0.6
                    n_items: 3
                    n_pairs: 1
                    n_groups: 1
                  created_at: '2027-01-01T07:49:42.821Z'
                  started_at: '2027-01-01T07:49:42.836Z'
                  finished_at: '2027-01-01T07:49:42.892Z'
                  collection: drinks
                  error: null
                total: 6
                next: /jobs?offset=2&limit=2
        '400':
          description: Bad Request
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '422':
          description: Unprocessable Entity
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
      parameters:
      - in: query
        name: offset
        description: 'How many items to skip. Default: 0.'
        schema:
          default: 0
          type: integer
          minimum: 0
          maximum: 1000000000
        required: false
      - in: query
        name: limit
        description: 'The most items to give. Default: 100.'
        schema:
          default: 100
          type: integer
          minimum: 1
          maximum: 1000
        required: false
        example: 100
      - in: query
        name: state
        description: Only the jobs in this state.
        schema:
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        required: false
      - in: query
        name: model
        description: Only the jobs that train the model of this name.
        schema:
          type: string
        required: false
      - in: query
        name: collection
        description: Only the jobs of the collection of this name.
        schema:
          type: string
        required: false
  /jobs/{id}:
    get:
      summary: A job, with its result or its problem once it has ended
      tags:
      - jobs
      operationId: get_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
              example:
                id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                job_id: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
                state: succeeded
                kind: train
                model: xor
                version: 1
                progress: 1.0
                result:
                  model: xor
                  version: 1
                  active: true
                  task: classification
                  kernel:
                    type: rbf
                    gamma: 0.5
                    sigma: 1.0
                  loss: hinge
                  C: 10.0
                  nu: null
                  epsilon: null
                  probability: false
                  scale: standard
                  classes:
                  - 0
                  - 1
                  positive: null
                  n_features: 2
                  n_support_vectors: 4
                  n_samples: 4
                  metrics:
                    train:
                      accuracy: 1.0
                      balanced_accuracy: 1.0
                      macro_f1: 1.0
                      precision: 1.0
                      recall: 1.0
                      positive: 1
                      baseline:
                        accuracy: 0.5
                        balanced_accuracy: 0.5
                        macro_f1: 0.3333333333333333
                      classes:
                      - 0
                      - 1
                      f1:
                      - 1.0
                      - 1.0
                      confusion_matrix:
                      - - 2
                        - 0
                      - - 0
                        - 2
                  solver:
                    name: block
                    converged: true
                    iterations: 5
                    seconds: 0.06156634699982533
                    kkt_gap: 0.0007617251153296811
                    dual_objective: -2.6750659450923684
                    duality_gap: 0.006598760410678603
                    margin: 0.8648293953862004
                    peak_memory_bytes: 172347392
                  tuning: null
                  bias: -2.7755575615628914e-17
                  weights: null
                  warnings: []
                  columns:
                  - name: null
                    position: 0
                    type: number
                  - name: null
                    position: 1
                    type: number
                  created_at: '2027-01-01T07:49:42.660Z'
                  aliases:
                  - live
                created_at: '2027-01-01T07:49:41.527Z'
                started_at: '2027-01-01T07:49:42.506Z'
                finished_at: '2027-01-01T07:49:42.666Z'
                collection: null
                error: null
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      example: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
  /jobs/{id}/cancel:
    post:
      summary: Stop a queued or running job, which then never gives a result
      description: Cancelling again does no harm. A job that has succeeded or failed gives 409.
      tags:
      - jobs
      operationId: cancel_job
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
              example:
                id: 56a7b9c14d2e8f3a92c4e7d5c0f1a6b0
                job_id: 56a7b9c14d2e8f3a92c4e7d5c0f1a6b0
                state: cancelled
                kind: train
                model: xor
                version: null
                progress: 0.0
                result: null
                created_at: '2027-01-01T07:49:35.101Z'
                started_at: null
                finished_at: '2027-01-01T07:49:35.131Z'
                collection: null
                error:
                  status: 409
                  title: Conflict
                  detail: The job was cancelled.
                  code: cancelled
                  errors: []
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '404':
          description: Not Found
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '409':
          description: Conflict
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security:
      - key:
        - full
      - {}
    parameters:
    - in: path
      name: id
      required: true
      schema:
        type: string
        minLength: 1
      example: 0b6a1f0c5d7e4c29a3f8e2d41c9b7a65
  /healthz:
    get:
      summary: Whether this web worker answers
      description: It asks nothing else, because a restart mends no database.
      tags:
      - health
      operationId: health
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security: []
  /readyz:
    get:
      summary: Whether to send requests here, and the state of the database, the store and the training workers
      description: 'All replicas share those, so a replica that can still predict answers 200, as `degraded`. It
        answers 503

        if it cannot load a model and has not predicted since it started.'
      tags:
      - health
      operationId: readiness
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
              example:
                status: degraded
                checks:
                  database: ok
                  store: ok
                  training_worker: down
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Readiness'
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
      security: []
  /metrics:
    get:
      summary: Requests, jobs, workers and memory, in Prometheus's text format
      tags:
      - health
      operationId: metrics
      responses:
        '401':
          description: Unauthorized
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '200':
          description: OK
          content:
            text/plain:
              schema:
                type: string
              example: '# HELP kernelsvm_requests_total Requests answered.

                # TYPE kernelsvm_requests_total counter

                kernelsvm_requests_total{method="POST",route="/train",status="429"} 0.0

                '
      security:
      - key:
        - read
      - {}
  /v2:
    get:
      summary: The server's name, release and extensions
      tags:
      - open_inference
      operationId: v2_server
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Server'
              example:
                name: kernelsvm
                version: 0.1.0
                extensions:
                - binary_tensor_data
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
  /v2/health/live:
    get:
      summary: Whether this web worker answers
      tags:
      - open_inference
      operationId: v2_live
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Liveness'
              example:
                live: true
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security: []
  /v2/health/ready:
    get:
      summary: Whether to send requests here, as `/readyz` judges it
      tags:
      - open_inference
      operationId: v2_ready
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Readiness'
              example:
                live: true
                ready: true
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security: []
  /v2/repository/index:
    post:
      summary: Every version of every model
      tags:
      - open_inference
      operationId: v2_index
      responses:
        '400':
          description: Bad Request
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '408':
          description: Request Timeout
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '413':
          description: Request Entity Too Large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '200':
          description: OK
          content:
            application/json:
              schema:
                type: array
                items:
                  $ref: '#/components/schemas/V2IndexEntry'
              example:
              - name: xor
                version: '1'
                state: READY
                reason: ''
      security:
      - key:
        - read
      - {}
      requestBody:
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/V2IndexRequest'
            example:
              ready: true
  /v2/models/{name}:
    get:
      summary: A model's versions, inputs and outputs
      tags:
      - open_inference
      operationId: v2_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Model'
              example:
                name: xor
                versions:
                - '1'
                platform: kernelsvm
                inputs:
                - name: X
                  datatype: FP64
                  shape:
                  - -1
                  - 2
                outputs:
                - name: predict
                  datatype: INT64
                  shape:
                  - -1
                  - 1
                - name: scores
                  datatype: FP64
                  shape:
                  - -1
                  - 1
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /v2/models/{name}/versions/{version}:
    get:
      summary: A model's versions, inputs and outputs
      tags:
      - open_inference
      operationId: v2_model_version
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Model'
              example:
                name: xor
                versions:
                - '1'
                platform: kernelsvm
                inputs:
                - name: X
                  datatype: FP64
                  shape:
                  - -1
                  - 2
                outputs:
                - name: predict
                  datatype: INT64
                  shape:
                  - -1
                  - 1
                - name: scores
                  datatype: FP64
                  shape:
                  - -1
                  - 1
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
    - in: path
      name: version
      required: true
      schema:
        type: string
        minLength: 1
      example: '1'
  /v2/models/{name}/ready:
    get:
      summary: Whether a model can answer
      description: It is loaded to find out. One that is not ready gives the error that a prediction would.
      tags:
      - open_inference
      operationId: v2_ready_model
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2ModelReadiness'
              example:
                name: xor
                ready: true
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /v2/models/{name}/versions/{version}/ready:
    get:
      summary: Whether a model can answer
      description: It is loaded to find out. One that is not ready gives the error that a prediction would.
      tags:
      - open_inference
      operationId: v2_ready_model_version
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2ModelReadiness'
              example:
                name: xor
                ready: true
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
    - in: path
      name: version
      required: true
      schema:
        type: string
        minLength: 1
      example: '1'
  /v2/models/{name}/infer:
    post:
      summary: Predict for each row
      description: The rows are one tensor of any name, or one tensor for each named column.
      tags:
      - open_inference
      operationId: v2_infer
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Inference'
              example:
                model_name: xor
                model_version: '1'
                id: 15dc8b38-3f45-48af-a4be-422c2f6f534b
                parameters: {}
                outputs:
                - name: predict
                  datatype: INT64
                  shape:
                  - 1
                  - 1
                  parameters:
                    content_type: np
                  data:
                  - 1
            application/octet-stream:
              schema:
                type: string
                format: binary
          headers:
            Inference-Header-Content-Length:
              description: 'With binary tensors: the bytes of JSON that come before them.'
              schema:
                type: integer
        '400':
          description: Bad Request
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '408':
          description: Request Timeout
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '413':
          description: Request Entity Too Large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/V2InferenceRequest'
            example:
              inputs:
              - name: X
                datatype: FP64
                shape:
                - 1
                - 2
                data:
                - 0
                - 1
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
      - in: header
        name: Inference-Header-Content-Length
        description: 'With binary tensors: the bytes of JSON that come before them.'
        schema:
          type: integer
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
  /v2/models/{name}/versions/{version}/infer:
    post:
      summary: Predict for each row
      description: The rows are one tensor of any name, or one tensor for each named column.
      tags:
      - open_inference
      operationId: v2_infer_version
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Inference'
              example:
                model_name: xor
                model_version: '1'
                id: 71b45235-7c22-4f3d-a69e-b08c0b54f93b
                parameters: {}
                outputs:
                - name: predict
                  datatype: INT64
                  shape:
                  - 1
                  - 1
                  parameters:
                    content_type: np
                  data:
                  - 1
            application/octet-stream:
              schema:
                type: string
                format: binary
          headers:
            Inference-Header-Content-Length:
              description: 'With binary tensors: the bytes of JSON that come before them.'
              schema:
                type: integer
        '400':
          description: Bad Request
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '408':
          description: Request Timeout
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '413':
          description: Request Entity Too Large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/V2Error'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/V2InferenceRequest'
            example:
              inputs:
              - name: X
                datatype: FP64
                shape:
                - 1
                - 2
                data:
                - 0
                - 1
          application/octet-stream:
            schema:
              type: string
              format: binary
      parameters:
      - in: header
        name: Inference-Header-Content-Length
        description: 'With binary tensors: the bytes of JSON that come before them.'
        schema:
          type: integer
    parameters:
    - in: path
      name: name
      required: true
      schema:
        type: string
        minLength: 1
      example: xor
    - in: path
      name: version
      required: true
      schema:
        type: string
        minLength: 1
      example: '1'
  /invocations:
    post:
      summary: Predict for each row
      tags:
      - mlflow
      operationId: mlflow_invocations
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowPredictions'
              example:
                predictions:
                - 1
        '400':
          description: Bad Request
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '401':
          description: Unauthorized
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
          headers:
            WWW-Authenticate:
              description: As in RFC 6750.
              schema:
                type: string
        '403':
          description: Forbidden
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '404':
          description: Not Found
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '408':
          description: Request Timeout
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '413':
          description: Request Entity Too Large
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '414':
          description: Request-URI Too Long
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '415':
          description: Unsupported Media Type
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
        '431':
          description: Request Header Fields Too Large
          content:
            application/problem+json:
              schema:
                $ref: '#/components/schemas/Problem'
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
      security:
      - key:
        - read
      - {}
      requestBody:
        required: true
        description: It may also be a file, as text/csv or application/vnd.apache.parquet.
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MlflowRequest'
            example:
              inputs:
              - - 0
                - 1
      parameters:
      - in: query
        name: model
        description: 'A name, `name:3` or `name@alias`. Unset: KERNELSVM_MLFLOW_MODEL.'
        schema:
          type: string
        example: xor
  /ping:
    get:
      summary: Whether `/invocations` can answer
      description: It judges as `/readyz` does, and also loads the model that KERNELSVM_MLFLOW_MODEL names, if that
        is set.
      tags:
      - mlflow
      operationId: mlflow_ping
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
      security: []
  /health:
    get:
      summary: The same as `/ping`
      tags:
      - mlflow
      operationId: mlflow_health
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Health'
              example:
                status: ok
        '503':
          description: Service Unavailable
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
          headers:
            Retry-After:
              description: Seconds to wait before trying again.
              schema:
                type: integer
        default:
          description: Any other failure
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MlflowError'
      security: []
tags:
- name: train
  description: Fit a model
- name: predict
  description: Use a model
- name: drift
  description: Watch a model's rows
- name: inspect
  description: Look at a table
- name: kernels
  description: The kernel as a similarity measure
- name: collections
  description: Stored rows to search
- name: duplicates
  description: Near-duplicates in a collection
- name: check
  description: Whether a kernel is one, and of what kind
- name: models
  description: Stored models
- name: support
  description: The training rows that a model keeps
- name: plots
  description: Pictures of a model
- name: exports
  description: Take a model elsewhere, or bring one in
- name: jobs
  description: Follow or cancel a job
- name: health
  description: For monitors
- name: open_inference
  description: As KServe, MLServer and Triton are called
- name: mlflow
  description: As MLflow's scoring server is called
openapi: 3.1.0
components:
  schemas:
    DuplicateCounts:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        min_similarity:
          description: As it was asked for.
          type: number
        n_items:
          description: Items that were compared.
          type: integer
        n_pairs:
          description: On all pages.
          type: integer
        n_groups:
          description: On all pages.
          type: integer
      required:
      - collection
      - min_similarity
      - n_groups
      - n_items
      - n_pairs
      additionalProperties: false
    TrainRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        model:
          description: 'The name to store it under. Default: "default".'
          type: string
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        missing:
          description: 'What to do about a missing value. Default: "impute".'
          $ref: '#/components/schemas/MissingPolicy'
        sample_weight:
          description: One weight a row, or the column that holds them.
          type:
          - array
          - string
          - integer
          items:
            type: number
        groups:
          description: One group a row, or the column that holds them, which is then no feature. A group shares
            a fold.
          type:
          - array
          - string
          - integer
          items:
            type:
            - string
            - number
            - boolean
        order_by:
          description: One date or number a row, or the column that holds them. Folds then train on the past.
          type:
          - array
          - string
          - integer
          items:
            type:
            - string
            - number
        task:
          description: '`auto` tells classes from quantities by the labels, and is never novelty. Default: "auto".'
          $ref: '#/components/schemas/Task'
        kernel:
          description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: rbf, and
            spectrum for any free text.'
          anyOf:
          - type: string
          - $ref: '#/components/schemas/Kernel'
        loss:
          description: '`squared` is the least-squares SVM. Unset: `hinge`, or `squared` for the learned kernel.'
          $ref: '#/components/schemas/Loss'
        C:
          description: 'The cost of a margin error, or "inf" for a hard margin. Unset: 1, or learned with the kernel.'
          anyOf:
          - type: number
            exclusiveMinimum: 0
          - $ref: '#/components/schemas/HardMargin'
        nu:
          description: Selects the nu formulation. For novelty it is 0.1 unless given.
          type: number
          exclusiveMinimum: 0
          maximum: 1
        epsilon:
          description: 'The regression error that costs nothing. Unset: 0.1 standard deviations.'
          type: number
          minimum: 0
          maximum: 1.0e+300
        probability:
          description: 'Calibrate probabilities. Default: false.'
          type: boolean
        cv:
          description: Also score the model by this many folds of cross-validation.
          type: integer
          minimum: 2
          maximum: 100
        tune:
          description: 'Search by cross-validation: true, or any of C, gamma, kernels, folds, metric and budget_seconds.'
          anyOf:
          - type: boolean
          - $ref: '#/components/schemas/Tuning'
        class_weight:
          description: '"balanced", or label to weight.'
          anyOf:
          - type: string
          - $ref: '#/components/schemas/ClassWeights'
        positive:
          description: 'The class for `threshold`, precision and recall. Unset: the second of two.'
          type:
          - string
          - number
          - boolean
        scale:
          description: '`auto` standardises what the kernel does not need raw, and bounds extreme values. Default:
            "auto".'
          $ref: '#/components/schemas/Scale'
        solver:
          description: '`block` is exact, `nystrom` approximate, and `libsvm` scikit-learn''s. Default: "auto".'
          $ref: '#/components/schemas/SolverName'
        tol:
          description: 'The KKT gap to stop at. Default: 0.001.'
          type: number
          exclusiveMinimum: 0
          maximum: 1
        seed:
          description: 'Seeds whatever a fit draws at random. Default: 0.'
          type: integer
          minimum: 0
          maximum: 4294967295
        gamma:
          description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
          type:
          - number
          - string
          - array
          items:
            type: number
        sigma:
          description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
          type:
          - number
          - array
          items:
            type: number
        degree:
          description: The kernel's degree.
          type: integer
        coef0:
          description: The kernel's constant term.
          type: number
        activate:
          description: 'Whether the bare name moves to this version. Default: true.'
          type: boolean
        timeout_seconds:
          description: 'When to stop the fit. Unset: the server''s setting.'
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
        wait:
          description: 'Seconds to wait for the job before answering 202. Default: 30.'
          type: number
          minimum: 0
          maximum: 3600
      required:
      - X
      additionalProperties: false
    Importance:
      type: object
      properties:
        column:
          description: Its name, or its position if it has none.
          type:
          - string
          - integer
        share:
          description: Its part in how a learned model's scores vary. The largest comes first.
          type: number
      required:
      - column
      - share
      additionalProperties: false
    Solver:
      type: object
      properties:
        name:
          description: The solver that ran.
          type: string
        converged:
          description: Whether the true KKT gap is within `tol`.
          type: boolean
        iterations:
          description: SMO steps over all class pairs, or steps of conjugate gradients.
          type: integer
        seconds:
          description: The whole fit from prepared arrays, its final check included.
          type: number
        kkt_gap:
          description: In float64; the worst of the class pairs.
          type:
          - number
          - 'null'
        dual_objective:
          description: With LIBSVM's sign; summed over class pairs.
          type:
          - number
          - 'null'
        duality_gap:
          description: Primal minus dual; null for an indefinite kernel.
          type:
          - number
          - 'null'
        margin:
          description: 2 / ||w||, the least of the class pairs; null where it has no meaning.
          type:
          - number
          - 'null'
        peak_memory_bytes:
          description: Of the fit's process.
          type: integer
      required:
      - converged
      - dual_objective
      - duality_gap
      - iterations
      - kkt_gap
      - margin
      - name
      - seconds
      additionalProperties: false
    Warning:
      type: object
      properties:
        code:
          description: A stable name for the kind of warning.
          type: string
        message:
          description: What was guessed, filled in, dropped or doubtful.
          type: string
      required:
      - code
      - message
      additionalProperties: false
    Trained:
      type: object
      properties:
        model:
          description: The name.
          type: string
        version:
          description: Counts from 1, and is never reused.
          type: integer
        active:
          description: Whether the bare name means this version.
          type: boolean
        task:
          description: What was learned.
          type: string
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        loss:
          description: hinge or squared.
          type: string
        C:
          description: The cost of a margin error, or "inf".
          type:
          - number
          - string
          - 'null'
        scale:
          description: standard, minmax or none; mixed if the kernel's parts differ.
          type: string
        nu:
          description: For the nu formulations.
          type:
          - number
          - 'null'
        epsilon:
          description: For regression under hinge loss, in the target's units.
          type:
          - number
          - 'null'
        probability:
          description: Whether it gives probabilities.
          type: boolean
        classes:
          description: Sorted; null unless it classifies.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - number
            - boolean
        positive:
          description: The class that training named so.
          type:
          - string
          - number
          - boolean
          - 'null'
        columns:
          description: 'The model''s columns: name, position, type, and the `reading` that training learned for
            their cells.'
          type: array
          items:
            $ref: '#/components/schemas/Column'
        n_samples:
          description: Training rows.
          type: integer
        n_features:
          description: Numbers in an encoded row.
          type: integer
        n_support_vectors:
          description: Training rows that the model keeps.
          type: integer
        support_indices:
          description: 'For a precomputed kernel: their rows.'
          type: array
          items:
            type: integer
        importances:
          type: array
          items:
            $ref: '#/components/schemas/Importance'
        metrics:
          description: 'Scores. `train`: on the training rows. `cv`: on held-out folds. `held_out`: on some held-out
            rows.'
          $ref: '#/components/schemas/Metrics'
        tuning:
          description: 'With `tune`: metric, folds, best, trials, finished and seconds.'
          anyOf:
          - type: 'null'
          - $ref: '#/components/schemas/Search'
        bias:
          description: One for each pair of up to 100 classes, in the order (0, 1), (0, 2), ...
          type:
          - number
          - array
          - 'null'
          items: {}
        weights:
          description: 'w, for linear and feature-map kernels: score = w . x + bias.'
          type:
          - array
          - 'null'
          items: {}
        solver:
          $ref: '#/components/schemas/Solver'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        aliases:
          description: The aliases that point at this version.
          type: array
          items:
            type: string
        state:
          description: succeeded.
          type: string
        job_id:
          description: The job that trained it.
          type: string
      required:
      - C
      - active
      - aliases
      - bias
      - classes
      - columns
      - created_at
      - epsilon
      - job_id
      - kernel
      - metrics
      - model
      - n_features
      - n_samples
      - n_support_vectors
      - nu
      - probability
      - scale
      - solver
      - state
      - task
      - tuning
      - version
      - warnings
      - weights
      additionalProperties: false
    FieldError:
      type: object
      properties:
        field:
          description: The path of the field at fault.
          type: string
        message:
          description: The place, the rule and the value.
          type: string
      required:
      - field
      - message
      additionalProperties: false
    Problem:
      type: object
      properties:
        status:
          description: The HTTP status.
          type: integer
        title:
          description: The status in words.
          type: string
        detail:
          description: What is wrong, and the remedy if it is known.
          type: string
        code:
          description: A stable name for the kind of problem.
          type: string
        errors:
          type: array
          items:
            $ref: '#/components/schemas/FieldError'
        job_id:
          description: For a job that failed or was cancelled.
          type: string
      required:
      - code
      - detail
      - errors
      - status
      - title
      additionalProperties: false
      examples:
      - status: 422
        title: Unprocessable Entity
        detail: C must be a number above 0, or "inf" for a hard margin, got the number -1.
        code: invalid
        errors:
        - field: C
          message: C must be a number above 0, or "inf" for a hard margin, got the number -1.
    Job:
      type: object
      properties:
        id:
          description: The job's id.
          type: string
        job_id:
          description: The same id, under the name that a finished training gives it.
          type: string
        state:
          description: ''
          type: string
          enum:
          - queued
          - running
          - succeeded
          - failed
          - cancelled
        kind:
          description: What it makes.
          $ref: '#/components/schemas/JobKind'
        model:
          description: The name that it trains.
          type:
          - string
          - 'null'
        collection:
          description: The collection that it makes, or searches for duplicates.
          type:
          - string
          - 'null'
        version:
          description: Of the model. Null until it has succeeded.
          type:
          - integer
          - 'null'
        progress:
          description: An estimate from 0 to 1.
          type: number
        result:
          description: By its kind. Null until it has succeeded.
          anyOf:
          - $ref: '#/components/schemas/ModelCard'
          - $ref: '#/components/schemas/CollectionCard'
          - $ref: '#/components/schemas/DuplicateCounts'
          - type: 'null'
        error:
          anyOf:
          - $ref: '#/components/schemas/Problem'
          - type: 'null'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        started_at:
          description: UTC, as ISO 8601.
          type:
          - string
          - 'null'
        finished_at:
          description: UTC, as ISO 8601.
          type:
          - string
          - 'null'
      required:
      - collection
      - created_at
      - error
      - finished_at
      - id
      - job_id
      - kind
      - model
      - progress
      - result
      - started_at
      - state
      - version
      additionalProperties: false
    PredictRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        model:
          description: '`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias. Default: "default".'
          type: string
        keep:
          description: Columns to echo, such as an id.
          type: array
          items:
            type:
            - string
            - integer
        threshold:
          description: Predict the positive class where its probability reaches this.
          type: number
          minimum: 0
          maximum: 1
        positive:
          description: 'The positive class. Unset: the one that training named, or the second of two.'
          type:
          - string
          - number
          - boolean
        precision:
          description: '`float32` is faster and less exact. Default: "float64".'
          $ref: '#/components/schemas/Precision'
        per_class:
          description: 'Give one score for each class, for two classes too. Default: false.'
          type: boolean
        explain:
          description: Give this many of the training rows that weigh most in each prediction.
          type: integer
          minimum: 1
          maximum: 1000000000
        explain_columns:
          description: 'Give each column''s part in each score or prediction. Default: false.'
          type: boolean
        coverage:
          description: Give intervals, or sets of labels, that hold the truth for this share of rows.
          type: number
          exclusiveMinimum: 0
          exclusiveMaximum: 1
      required:
      - X
      additionalProperties: false
    Contribution:
      type: object
      properties:
        index:
          description: The training row, counted from 0 among those that were sent.
          type: integer
        label:
          description: Its class or quantity; null for novelty.
          type:
          - string
          - number
          - boolean
          - 'null'
        similarity:
          description: The kernel's value for it and the row.
          type: number
        contribution:
          description: Its signed multiplier times the similarity.
          type: number
      required:
      - contribution
      - index
      - label
      - similarity
      additionalProperties: false
    Explanation:
      type: object
      properties:
        score:
          description: 'bias + rest + the contributions: the score, the prediction, or `pair`''s value.'
          type: number
        bias:
          description: The part that no training row gives.
          type: number
        rest:
          description: What the support vectors that are not listed add.
          type: number
        pair:
          description: 'With over two classes: the winner, which is positive, and the runner-up.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        support_vectors:
          type: array
          items:
            $ref: '#/components/schemas/Contribution'
      required:
      - bias
      - rest
      - score
      - support_vectors
      additionalProperties: false
    ColumnExplanation:
      type: object
      properties:
        label:
          description: 'The class that the score is for: the second of two, or else the predicted one.'
          type:
          - string
          - number
          - boolean
        score:
          description: 'baseline + the contributions: the score, or a regression''s prediction.'
          type: number
        baseline:
          description: The mean score of typical training rows.
          type: number
        contributions:
          description: 'By column name, or position: what its value adds to that.'
          $ref: '#/components/schemas/Contributions'
      required:
      - baseline
      - contributions
      - score
      additionalProperties: false
    Predictions:
      type: object
      properties:
        model:
          description: The model that answered.
          type: string
        version:
          description: Its version.
          type: integer
        predictions:
          description: 'One a row: a label as training sent it, a number, or -1 for an outlier and 1.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        scores:
          description: 'Two classes: a number a row, positive for classes[1]. More: a list a row, in the order of
            classes. Novelty: negative for an outlier. Regression has none.'
          type: array
          items:
            anyOf:
            - type: number
            - type: array
              items:
                type: number
        classes:
          description: Sorted, if the model classifies.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        probabilities:
          description: A list a row, in the order of classes, if it has them.
          type: array
          items:
            type: array
            items:
              type: number
        kept:
          description: For each column in `keep`, its values as they were sent.
          type: object
        explanations:
          type: array
          items:
            $ref: '#/components/schemas/Explanation'
        column_explanations:
          type: array
          items:
            $ref: '#/components/schemas/ColumnExplanation'
        intervals:
          description: 'With `coverage`, for a regression: [low, high] for each row.'
          type: array
          items:
            type: array
            items:
              type: number
        label_sets:
          description: 'With `coverage`, for classes: those that cannot be ruled out, the likeliest first. It may
            be empty.'
          type: array
          items:
            type: array
            items:
              type:
              - string
              - number
              - boolean
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - model
      - predictions
      - version
      - warnings
      additionalProperties: false
    EvaluateRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        model:
          description: '`iris` is the active version, `iris:3` a fixed one, and `iris@live` an alias. Default: "default".'
          type: string
        threshold:
          description: Predict the positive class where its probability reaches this.
          type: number
          minimum: 0
          maximum: 1
        positive:
          description: 'The positive class. Unset: the one that training named, or the second of two.'
          type:
          - string
          - number
          - boolean
        importances:
          description: 'Give what the score loses when each column is shuffled. Default: false.'
          type: boolean
        compare:
          description: Another model or version, to score on the same rows.
          type: string
      required:
      - X
      additionalProperties: false
    ShuffledColumn:
      type: object
      properties:
        column:
          description: Its name, or its position if it has none.
          type:
          - string
          - integer
        importance:
          description: What `importance_metric` loses when it is shuffled. The largest comes first.
          type: number
        share:
          description: Its part in all the losses.
          type: number
      required:
      - column
      - importance
      - share
      additionalProperties: false
    Comparison:
      type: object
      properties:
        model:
          description: The model that `compare` named.
          type: string
        version:
          description: Its version.
          type: integer
        metrics:
          description: The same scores as in the card's `metrics`.
          $ref: '#/components/schemas/Scores'
        metric:
          description: The one that `better` goes by.
          type: string
        better:
          description: The winner, as name:version. Null if the interval holds 0.
          type:
          - string
          - 'null'
        differences:
          description: 'By metric: `model`''s less `compare`''s, and its paired 95% interval, which takes 20 rows.'
          $ref: '#/components/schemas/Differences'
      required:
      - better
      - differences
      - metric
      - metrics
      - model
      - version
      additionalProperties: false
    Evaluation:
      type: object
      properties:
        model:
          description: The model that was scored.
          type: string
        version:
          description: Its version.
          type: integer
        n_samples:
          description: The rows that were scored.
          type: integer
        metrics:
          description: The same scores as in the card's `metrics`.
          $ref: '#/components/schemas/Scores'
        importances:
          type: array
          items:
            $ref: '#/components/schemas/ShuffledColumn'
        importance_metric:
          description: A metric, or score_change without labels.
          type: string
        comparison:
          $ref: '#/components/schemas/Comparison'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - metrics
      - model
      - n_samples
      - version
      - warnings
      additionalProperties: false
    DriftRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        model:
          description: Its columns, its kernel and its training rows. `iris` is the active version, `iris:3` a fixed
            one, and `iris@live` an alias.
          type: string
        kernel:
          description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. In place of a model''s.
            Unset: rbf on scaled rows, and spectrum for any text.'
          anyOf:
          - type: string
          - $ref: '#/components/schemas/Kernel'
        level:
          description: 'How often to report drift where there is none. Default: 0.05.'
          type: number
          minimum: 0.002
          maximum: 0.5
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        Y:
          description: 'What to compare them with. Unset: the model''s sample of its training rows. A list of lists
            or of objects. One object, or one flat list, is one row.'
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
      required:
      - X
      additionalProperties: false
    ColumnDrift:
      type: object
      properties:
        name:
          description: Or its position, if it has none.
          type:
          - string
          - integer
        drifted:
          description: Whether p_value is at most the level.
          type: boolean
        p_value:
          description: It allows for all the other columns that were tested.
          type: number
        distance:
          description: 'From 0 to 1: the largest change in the share of rows above a value, or of a kind.'
          type: number
        before:
          description: The reference rows' median, or the category that lost most. Not for a read key.
          type:
          - string
          - number
          - boolean
          - 'null'
        now:
          description: X's median, or the category that gained most. Not for a text or a vector.
          type:
          - string
          - number
          - boolean
          - 'null'
      required:
      - distance
      - drifted
      - name
      - p_value
      additionalProperties: false
    Drift:
      type: object
      properties:
        model:
          description: The model, if one was named.
          type: string
        version:
          description: Its version.
          type: integer
        drifted:
          description: Whether p_value is at most the level.
          type: boolean
        p_value:
          description: How often rows of one distribution differ so much. From 0.001.
          type: number
        level:
          description: As it was asked for.
          type: number
        mmd:
          description: The distance of the two means in feature space, over the usual one of two rows.
          type: number
        n_samples:
          description: 'The rows of X that were tested: at most 1,000, drawn at random.'
          type: integer
        n_reference:
          description: The rows that they were tested against.
          type: integer
        columns:
          type: array
          items:
            $ref: '#/components/schemas/ColumnDrift'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - columns
      - drifted
      - level
      - mmd
      - n_reference
      - n_samples
      - p_value
      - warnings
      additionalProperties: false
    InspectRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        limit:
          description: 'The most rows to give. Default: 10.'
          type: integer
          minimum: 0
          maximum: 10000
      required:
      - X
      additionalProperties: false
    Inspection:
      type: object
      properties:
        n_rows:
          description: In the whole table.
          type: integer
        columns:
          description: As in a model's card, and with `n_missing` and `n_distinct`.
          type: array
          items:
            $ref: '#/components/schemas/Column'
        target:
          description: A guess at the column of labels.
          type:
          - string
          - integer
          - 'null'
        rows:
          description: 'Some rows, drawn at random and kept in order: the cells of the used columns, as they were
            read.'
          type: array
          items:
            type: array
            items: {}
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - columns
      - n_rows
      - rows
      - target
      - warnings
      additionalProperties: false
    KernelType:
      type: object
      properties:
        type:
          description: The name to ask for it by.
          type: string
        family:
          description: Its kind.
          type: string
        formula:
          description: k(x, y).
          type: string
        parameters:
          description: Each with name, required, default and description.
          type: array
          items:
            type: object
      required:
      - family
      - formula
      - parameters
      - type
      additionalProperties: false
    KernelList:
      type: object
      properties:
        kernels:
          type: array
          items:
            $ref: '#/components/schemas/KernelType'
      required:
      - kernels
      additionalProperties: false
    SimilarityRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them or `ids` stand for them. A list of lists or of objects.
            One object, or one flat list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        gamma:
          description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
          type:
          - number
          - string
          - array
          items:
            type: number
        sigma:
          description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
          type:
          - number
          - array
          items:
            type: number
        degree:
          description: The kernel's degree.
          type: integer
        coef0:
          description: The kernel's constant term.
          type: number
        collection:
          description: 'In place of Y: a collection, with its own columns and kernel.'
          type: string
        ids:
          description: 'In place of X: items of the collection. Each is left out of its own answer.'
          type: array
          items:
            type:
            - string
            - integer
        min_similarity:
          description: Only the items that are at least this similar.
          type: number
        where:
          description: 'Only the items that meet these conditions: {"kind": "tea", "price": {"lt": 20}}.'
          $ref: '#/components/schemas/Filter'
        explain_columns:
          description: Give each column's part in each match.
          type: boolean
        Y:
          description: 'What to compare them with. Unset: X itself. A list of lists or of objects. One object, or
            one flat list, is one row.'
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        kernel:
          description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: rbf, or spectrum
            for bare strings.'
          anyOf:
          - type: string
          - $ref: '#/components/schemas/Kernel'
        model:
          description: 'In place of `kernel`: a model''s columns, scaling and kernel. `iris` is the active version,
            `iris:3` a fixed one, and `iris@live` an alias.'
          type: string
        normalize:
          description: 'Divide by sqrt(k(x, x) k(y, y)): the cosine in feature space. Default: false.'
          type: boolean
        top_k:
          description: Give each row's most similar rows in place of the matrix. In a collection it is 10, unless
            min_similarity is given.
          type: integer
          minimum: 1
          maximum: 1000000000
        against:
          description: 'In place of Y, with `model`: its support vectors.'
          $ref: '#/components/schemas/Against'
        labels:
          description: One label a row of Y. Adds each row's mean similarity to each class. In a collection, a column's
            name.
          type:
          - array
          - string
          items:
            type:
            - string
            - number
            - boolean
        values:
          description: One number a row of Y. Adds their mean, weighted by similarity. In a collection, a column's
            name.
          type:
          - array
          - string
          items:
            type: number
      additionalProperties: false
    Neighbor:
      type: object
      properties:
        index:
          description: The row of Y.
          type: integer
        id:
          description: 'In a collection, in place of `index`: the item.'
          type:
          - string
          - integer
        similarity:
          description: The kernel's value.
          type: number
        training_row:
          description: 'Against support vectors: where it stood in training.'
          type: integer
        kept:
          description: 'In a collection: its `keep` and `show` columns.'
          $ref: '#/components/schemas/Cells'
        contributions:
          description: 'With explain_columns: each column''s part in the similarity.'
          $ref: '#/components/schemas/Contributions'
      required:
      - similarity
      additionalProperties: false
    Similarities:
      type: object
      properties:
        similarity:
          description: k(X[i], Y[j]), unless top_k was asked for.
          type: array
          items:
            type: array
            items:
              type: number
        neighbors:
          type: array
          items:
            type: array
            items:
              $ref: '#/components/schemas/Neighbor'
        support_indices:
          description: 'Against support vectors: each column''s training row.'
          type: array
          items:
            type: integer
        classes:
          description: 'With `labels`: sorted.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        class_similarity:
          description: 'With `labels`: each row''s mean for each class.'
          type: array
          items:
            type: array
            items:
              type: number
        predictions:
          description: 'With `labels`: each row''s most similar class.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        estimates:
          description: 'With `values`: null where the weights vanish.'
          type: array
          items:
            type:
            - number
            - 'null'
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        collection:
          description: The collection, if one was named.
          type: string
        model:
          description: The model, if one was named.
          type: string
        version:
          description: Its version.
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - kernel
      - warnings
      additionalProperties: false
    CollectionRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        id:
          description: The column of ids.
          type:
          - string
          - integer
        ids:
          description: 'In place of id: one id a row, a text or a whole number.'
          type: array
          items:
            type:
            - string
            - integer
        keep:
          description: Columns that neighbours come with, and that are not compared.
          type: array
          items:
            type:
            - string
            - integer
        show:
          description: Columns that neighbours come with, and that are compared too.
          type: array
          items:
            type:
            - string
            - integer
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        kernel:
          description: 'A name, a formula, or an object with `type`. `GET /kernels` lists them. Unset: the columns
            choose it.'
          anyOf:
          - type: string
          - $ref: '#/components/schemas/Kernel'
        scale:
          description: 'How a named kernel''s numbers are scaled. Unset: none.'
          $ref: '#/components/schemas/Scale'
        model:
          description: 'In place of `kernel`: a model, whose columns, scaling and kernel are copied.'
          type: string
        gamma:
          description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
          type:
          - number
          - string
          - array
          items:
            type: number
        sigma:
          description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
          type:
          - number
          - array
          items:
            type: number
        degree:
          description: The kernel's degree.
          type: integer
        coef0:
          description: The kernel's constant term.
          type: number
        timeout_seconds:
          description: 'When to stop the job. Unset: the server''s setting.'
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
        wait:
          description: 'Seconds to wait for the job before answering 202. Default: 30.'
          type: number
          minimum: 0
          maximum: 3600
      required:
      - X
      additionalProperties: false
    CollectionMade:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        n_items:
          description: Items that it holds now.
          type: integer
        size_bytes:
          description: Of the files that a search reads.
          type: integer
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        scale:
          description: As in a model's card; auto for the mixed kernel.
          type: string
        model:
          description: The version whose columns and kernel were copied.
          type:
          - string
          - 'null'
        id:
          description: The column of ids.
          type:
          - string
          - integer
          - 'null'
        keep:
          description: The columns that neighbours come with.
          type: array
          items:
            type: string
        columns:
          description: 'The compared columns: name, position, type and reading.'
          type: array
          items:
            $ref: '#/components/schemas/Column'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        updated_at:
          description: When its items last changed.
          type: string
        state:
          description: succeeded.
          type: string
        job_id:
          description: The job that made it.
          type: string
      required:
      - collection
      - columns
      - created_at
      - id
      - job_id
      - keep
      - kernel
      - model
      - n_items
      - scale
      - size_bytes
      - state
      - updated_at
      - warnings
      additionalProperties: false
    CollectionCard:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        n_items:
          description: Items that it holds now.
          type: integer
        size_bytes:
          description: Of the files that a search reads.
          type: integer
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        scale:
          description: As in a model's card; auto for the mixed kernel.
          type: string
        model:
          description: The version whose columns and kernel were copied.
          type:
          - string
          - 'null'
        id:
          description: The column of ids.
          type:
          - string
          - integer
          - 'null'
        keep:
          description: The columns that neighbours come with.
          type: array
          items:
            type: string
        columns:
          description: 'The compared columns: name, position, type and reading.'
          type: array
          items:
            $ref: '#/components/schemas/Column'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        updated_at:
          description: When its items last changed.
          type: string
      required:
      - collection
      - columns
      - created_at
      - id
      - keep
      - kernel
      - model
      - n_items
      - scale
      - size_bytes
      - updated_at
      - warnings
      additionalProperties: false
    CollectionPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/CollectionCard'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    ItemDeletion:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        n_deleted:
          description: Items that were deleted.
          type: integer
        n_items:
          description: Items that it holds now.
          type: integer
      required:
      - collection
      - n_deleted
      - n_items
      additionalProperties: false
    UpsertRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: The rows, unless a file holds them. A list of lists or of objects. One object, or one flat
            list, is one row.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        id:
          description: The column of ids.
          type:
          - string
          - integer
        ids:
          description: 'In place of id: one id a row, a text or a whole number.'
          type: array
          items:
            type:
            - string
            - integer
      required:
      - X
      additionalProperties: false
    Upserted:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        n_added:
          description: Rows with a new id.
          type: integer
        n_replaced:
          description: Rows that took an item's place.
          type: integer
        n_items:
          description: Items that it holds now.
          type: integer
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - collection
      - n_added
      - n_items
      - n_replaced
      - warnings
      additionalProperties: false
    Item:
      type: object
      properties:
        id:
          description: Its id.
          type:
          - string
          - integer
        kept:
          description: Its `keep` and `show` columns.
          $ref: '#/components/schemas/Cells'
        row:
          description: Its compared columns, unless the key is a read key.
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Cells'
      required:
      - id
      - kept
      additionalProperties: false
    ItemPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Item'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    ItemDeletionRequest:
      type: object
      properties:
        ids:
          description: The items to delete. Those that are not there are passed over.
          type: array
          items:
            type:
            - string
            - integer
      required:
      - ids
      additionalProperties: false
    DuplicatesRequest:
      type: object
      properties:
        min_similarity:
          description: Pairs that are at least this similar.
          type: number
        where:
          description: 'Only the items that meet these conditions: {"kind": "tea", "price": {"lt": 20}}.'
          $ref: '#/components/schemas/Filter'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        timeout_seconds:
          description: 'When to stop the job. Unset: the server''s setting.'
          type: number
          exclusiveMinimum: 0
          maximum: 10000000.0
        limit:
          description: 'The most pairs to give, and the most groups. Default: 1000.'
          type: integer
          minimum: 1
          maximum: 10000
        wait:
          description: 'Seconds to wait for the job before answering 202. Default: 30.'
          type: number
          minimum: 0
          maximum: 3600
      required:
      - min_similarity
      additionalProperties: false
    Pair:
      type: object
      properties:
        ids:
          description: The two items. The one that was written first comes first.
          type: array
          items:
            type:
            - string
            - integer
        similarity:
          description: The kernel's value.
          type: number
      required:
      - ids
      - similarity
      additionalProperties: false
    Duplicates:
      type: object
      properties:
        collection:
          description: The name.
          type: string
        min_similarity:
          description: As it was asked for.
          type: number
        n_items:
          description: Items that were compared.
          type: integer
        n_pairs:
          description: On all pages.
          type: integer
        n_groups:
          description: On all pages.
          type: integer
        job_id:
          description: The job that found them.
          type: string
        pairs:
          type: array
          items:
            $ref: '#/components/schemas/Pair'
        groups:
          description: The items that pairs link, directly or not. Largest first.
          type: array
          items:
            type: array
            items:
              type:
              - string
              - integer
        next:
          description: The path of the next page of both lists.
          type:
          - string
          - 'null'
      required:
      - collection
      - groups
      - job_id
      - min_similarity
      - n_groups
      - n_items
      - n_pairs
      - next
      - pairs
      additionalProperties: false
    CheckRequest:
      type: object
      properties:
        format:
          description: The file's format.
          $ref: '#/components/schemas/FileFormat'
        separator:
          description: 'What stands between the cells of a text file: a character, or its name, such as `tab`.'
          type: string
        header:
          description: Whether the file has a row of column names, or its line counted from 1.
          type:
          - boolean
          - integer
        first_index:
          description: The number of an svmlight file's first feature.
          type: integer
          minimum: 0
          maximum: 1
        encoding:
          description: A text file's encoding, such as utf-8 or cp1252.
          type: string
        sheet:
          description: A workbook's sheet.
          type:
          - string
          - integer
        X:
          description: 'The rows to test on, or a precomputed Gram matrix. Unset: seeded samples. A list of lists
            or of objects. One object, or one flat list, is one row.'
          anyOf:
          - type: array
            items: {}
          - $ref: '#/components/schemas/Row'
        columns:
          description: Names for the values of rows that have none.
          type: array
          items:
            type: string
        decimal:
          description: The decimal mark of numbers that are written as text.
          $ref: '#/components/schemas/DecimalMark'
        date_order:
          description: The order of day, month and year, where dates leave it open.
          $ref: '#/components/schemas/DateOrder'
        y:
          description: One label a row.
          type: array
          items:
            type:
            - string
            - number
            - boolean
        target:
          description: 'In place of y: the column of labels.'
          type:
          - string
          - integer
        gamma:
          description: 'The kernel''s gamma: a number, one a column, scale, auto or median.'
          type:
          - number
          - string
          - array
          items:
            type: number
        sigma:
          description: 'The rbf kernel''s width, in place of gamma: a number, or one a column.'
          type:
          - number
          - array
          items:
            type: number
        degree:
          description: The kernel's degree.
          type: integer
        coef0:
          description: The kernel's constant term.
          type: number
        kernel:
          description: A name, a formula, or an object with `type`. `GET /kernels` lists them.
          anyOf:
          - type: string
          - $ref: '#/components/schemas/Kernel'
        ignore:
          description: Columns to leave out.
          type: array
          items:
            type:
            - string
            - integer
        column_types:
          description: What a column holds, where its cells leave that open.
          $ref: '#/components/schemas/ColumnTypes'
        task:
          description: 'How to read the labels. Unset: as training guesses.'
          $ref: '#/components/schemas/CheckTask'
        seed:
          description: 'Seeds the samples, and the choice among many rows. Default: 0.'
          type: integer
          minimum: 0
          maximum: 4294967295
      required:
      - kernel
      additionalProperties: false
    Witness:
      type: object
      properties:
        rows:
          description: They can be sent back as X. For a precomputed kernel, their own block of the matrix.
          type: array
          items: {}
        indices:
          description: Where they stand in X; null for seeded samples.
          type:
          - array
          - 'null'
          items: {}
        coefficients:
          description: c, one for each row.
          type: array
          items:
            type: number
        quadratic_form:
          description: The sum of c[i] c[j] k(rows[i], rows[j]), which is below 0.
          type: number
      required:
      - coefficients
      - indices
      - quadratic_form
      - rows
      additionalProperties: false
    Asymmetry:
      type: object
      properties:
        rows:
          description: They can be sent back as X. For a precomputed kernel, their own block of the matrix.
          type: array
          items: {}
        indices:
          description: Where they stand in X; null for seeded samples.
          type:
          - array
          - 'null'
          items: {}
        values:
          description: k(rows[0], rows[1]) and k(rows[1], rows[0]), which differ.
          type: array
          items:
            type: number
      required:
      - indices
      - rows
      - values
      additionalProperties: false
    Checked:
      type: object
      properties:
        symmetric:
          description: Whether k(x, y) = k(y, x).
          type: boolean
        positive_semidefinite:
          description: Whether it is symmetric and has no negative eigenvalue.
          type: boolean
        basis:
          description: Whether the construction proves those two, or they were tested on rows.
          $ref: '#/components/schemas/Basis'
        min_eigenvalue:
          description: Of the Gram matrix tested, or of its symmetric part.
          type: number
        n_samples:
          description: The rows in that matrix.
          type: integer
        witness:
          anyOf:
          - $ref: '#/components/schemas/Witness'
          - type: 'null'
        asymmetry:
          anyOf:
          - $ref: '#/components/schemas/Asymmetry'
          - type: 'null'
        stationary:
          description: Whether it depends on x - y alone; null if that cannot be tested.
          type:
          - boolean
          - 'null'
        isotropic:
          description: Whether it depends on ||x - y|| alone, over the columns it reads.
          type:
          - boolean
          - 'null'
        invariance_basis:
          description: Whether the construction settles those two, or they were tested.
          $ref: '#/components/schemas/Basis'
        alignment:
          description: 'With labels: centred kernel-target alignment, -1 to 1.'
          type: number
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - asymmetry
      - basis
      - invariance_basis
      - isotropic
      - kernel
      - min_eigenvalue
      - n_samples
      - positive_semidefinite
      - stationary
      - symmetric
      - warnings
      - witness
      additionalProperties: false
    ModelCard:
      type: object
      properties:
        model:
          description: The name.
          type: string
        version:
          description: Counts from 1, and is never reused.
          type: integer
        active:
          description: Whether the bare name means this version.
          type: boolean
        task:
          description: What was learned.
          type: string
        kernel:
          description: With every parameter resolved.
          $ref: '#/components/schemas/Kernel'
        loss:
          description: hinge or squared.
          type: string
        C:
          description: The cost of a margin error, or "inf".
          type:
          - number
          - string
          - 'null'
        scale:
          description: standard, minmax or none; mixed if the kernel's parts differ.
          type: string
        nu:
          description: For the nu formulations.
          type:
          - number
          - 'null'
        epsilon:
          description: For regression under hinge loss, in the target's units.
          type:
          - number
          - 'null'
        probability:
          description: Whether it gives probabilities.
          type: boolean
        classes:
          description: Sorted; null unless it classifies.
          type:
          - array
          - 'null'
          items:
            type:
            - string
            - number
            - boolean
        positive:
          description: The class that training named so.
          type:
          - string
          - number
          - boolean
          - 'null'
        columns:
          description: 'The model''s columns: name, position, type, and the `reading` that training learned for
            their cells.'
          type: array
          items:
            $ref: '#/components/schemas/Column'
        n_samples:
          description: Training rows.
          type: integer
        n_features:
          description: Numbers in an encoded row.
          type: integer
        n_support_vectors:
          description: Training rows that the model keeps.
          type: integer
        support_indices:
          description: 'For a precomputed kernel: their rows.'
          type: array
          items:
            type: integer
        importances:
          type: array
          items:
            $ref: '#/components/schemas/Importance'
        metrics:
          description: 'Scores. `train`: on the training rows. `cv`: on held-out folds. `held_out`: on some held-out
            rows.'
          $ref: '#/components/schemas/Metrics'
        tuning:
          description: 'With `tune`: metric, folds, best, trials, finished and seconds.'
          anyOf:
          - type: 'null'
          - $ref: '#/components/schemas/Search'
        bias:
          description: One for each pair of up to 100 classes, in the order (0, 1), (0, 2), ...
          type:
          - number
          - array
          - 'null'
          items: {}
        weights:
          description: 'w, for linear and feature-map kernels: score = w . x + bias.'
          type:
          - array
          - 'null'
          items: {}
        solver:
          $ref: '#/components/schemas/Solver'
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
        created_at:
          description: UTC, as ISO 8601.
          type: string
        aliases:
          description: The aliases that point at this version.
          type: array
          items:
            type: string
      required:
      - C
      - active
      - aliases
      - bias
      - classes
      - columns
      - created_at
      - epsilon
      - kernel
      - metrics
      - model
      - n_features
      - n_samples
      - n_support_vectors
      - nu
      - probability
      - scale
      - solver
      - task
      - tuning
      - version
      - warnings
      - weights
      additionalProperties: false
    ModelPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/ModelCard'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    Deletion:
      type: object
      properties:
        model:
          description: The name.
          type: string
        deleted_versions:
          type: array
          description: In order.
          items:
            type: integer
        active_version:
          description: What the bare name means now, if anything.
          type:
          - integer
          - 'null'
      required:
      - active_version
      - deleted_versions
      - model
      additionalProperties: false
    Promotion:
      type: object
      properties:
        version:
          description: The version that the alias is to mean.
          type: integer
          minimum: 1
          maximum: 999999999
      required:
      - version
      additionalProperties: false
    Alias:
      type: object
      properties:
        model:
          description: The model's name.
          type: string
        alias:
          description: The alias.
          type: string
        version:
          description: What it means now; null once it is removed.
          type:
          - integer
          - 'null'
        previous_version:
          description: What it meant before, to roll back to; null if it is new.
          type:
          - integer
          - 'null'
      required:
      - alias
      - model
      - previous_version
      - version
      additionalProperties: false
    Multiplier:
      type: object
      properties:
        value:
          description: 'Signed, as alpha times y: the row contributes this times its similarity.'
          type: number
        pair:
          description: 'With over two classes: the row''s own, which is positive, and another.'
          type: array
          items:
            type:
            - string
            - number
            - boolean
        label:
          description: 'In place of `pair`, under squared loss: the class that it favours.'
          type:
          - string
          - number
          - boolean
      required:
      - value
      additionalProperties: false
    SupportVector:
      type: object
      properties:
        index:
          description: The training row, counted from 0 among those that were sent.
          type: integer
        label:
          description: Its class or quantity; null for novelty.
          type:
          - string
          - number
          - boolean
          - 'null'
        row:
          description: An object if the columns have names; null for a precomputed kernel.
          type:
          - array
          - object
          - 'null'
          items: {}
        multipliers:
          type: array
          items:
            $ref: '#/components/schemas/Multiplier'
        at_bound:
          description: Whether a multiplier has reached the row's cost.
          type: boolean
      required:
      - at_bound
      - index
      - label
      - multipliers
      - row
      additionalProperties: false
    SupportPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/SupportVector'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
        model:
          description: The model's name.
          type: string
        version:
          description: Its version.
          type: integer
      required:
      - items
      - model
      - next
      - total
      - version
      additionalProperties: false
    JobPage:
      type: object
      properties:
        items:
          type: array
          items:
            $ref: '#/components/schemas/Job'
        total:
          description: Items on all pages.
          type: integer
        next:
          description: The path of the next page.
          type:
          - string
          - 'null'
      required:
      - items
      - next
      - total
      additionalProperties: false
    Health:
      type: object
      properties:
        status:
          description: ok.
          type: string
      required:
      - status
      additionalProperties: false
    Checks:
      type: object
      properties:
        database:
          description: Whether it answered in time, and takes writes.
          type: string
          enum:
          - ok
          - read_only
          - down
        store:
          description: Whether it answered in time, and takes writes.
          type: string
          enum:
          - ok
          - full
          - read_only
          - down
        training_worker:
          description: Whether one is alive; unknown without the database.
          type: string
          enum:
          - ok
          - down
          - unknown
      required:
      - database
      - store
      - training_worker
      additionalProperties: false
    Readiness:
      type: object
      properties:
        status:
          description: 'Degraded: a check fails, and it can still predict.'
          type: string
          enum:
          - ok
          - degraded
          - unavailable
        checks:
          $ref: '#/components/schemas/Checks'
      required:
      - checks
      - status
      additionalProperties: false
    V2Server:
      type: object
      properties:
        name:
          description: The server's name.
          type: string
        version:
          description: Its release.
          type: string
        extensions:
          description: The protocol's extensions that it has.
          type: array
          items:
            type: string
      required:
      - extensions
      - name
      - version
      additionalProperties: false
    V2Error:
      type: object
      properties:
        error:
          description: What is wrong, and the remedy if it is known.
          type: string
        code:
          description: A stable name for the kind of problem, as on the other routes.
          type: string
      required:
      - code
      - error
      additionalProperties: false
    V2Liveness:
      type: object
      properties:
        live:
          description: Whether this web worker answers.
          type: boolean
      required:
      - live
      additionalProperties: false
    V2Readiness:
      type: object
      properties:
        live:
          description: Whether this web worker answers.
          type: boolean
        ready:
          description: Whether it can predict.
          type: boolean
      required:
      - live
      - ready
      additionalProperties: false
    V2IndexRequest:
      type: object
      properties:
        ready:
          description: List only the versions that are ready.
          type: boolean
      additionalProperties: false
    V2IndexEntry:
      type: object
      properties:
        name:
          description: The model's name.
          type: string
        version:
          description: One of its versions.
          type: string
        state:
          description: Whether the store has its file.
          $ref: '#/components/schemas/V2State'
        reason:
          description: Why it is unavailable.
          type: string
      required:
      - name
      - reason
      - state
      - version
      additionalProperties: false
    V2Signature:
      type: object
      properties:
        name:
          description: Among several inputs, a column's name.
          type: string
        datatype:
          description: BYTES is UTF-8 text.
          $ref: '#/components/schemas/V2Datatype'
        shape:
          description: Rows and columns. In metadata, -1 is any number.
          type: array
          items:
            type: integer
      required:
      - datatype
      - name
      - shape
      additionalProperties: false
    V2Model:
      type: object
      properties:
        name:
          description: The model's name.
          type: string
        versions:
          description: All of its versions.
          type: array
          items:
            type: string
        platform:
          description: The server's name.
          type: string
        inputs:
          type: array
          items:
            $ref: '#/components/schemas/V2Signature'
        outputs:
          type: array
          items:
            $ref: '#/components/schemas/V2Signature'
      required:
      - inputs
      - name
      - outputs
      - platform
      - versions
      additionalProperties: false
    V2ModelReadiness:
      type: object
      properties:
        name:
          description: The model's name.
          type: string
        ready:
          description: Whether it is loaded.
          type: boolean
      required:
      - name
      - ready
      additionalProperties: false
    V2Tensor:
      type: object
      properties:
        name:
          description: Among several inputs, a column's name.
          type: string
        datatype:
          description: BYTES is UTF-8 text.
          $ref: '#/components/schemas/V2Datatype'
        shape:
          description: Rows and columns. In metadata, -1 is any number.
          type: array
          items:
            type: integer
        parameters:
          description: '`content_type`, and `binary_data_size` in place of data.'
          type: object
        data:
          description: The values, row after row. An input's may be nested.
          type: array
          items: {}
      required:
      - datatype
      - name
      - shape
      additionalProperties: false
    V2OutputRequest:
      type: object
      properties:
        name:
          description: Which part of the answer.
          $ref: '#/components/schemas/V2OutputName'
        parameters:
          description: '`binary_data` and `content_type`.'
          type: object
      required:
      - name
      additionalProperties: false
    V2InferenceRequest:
      type: object
      properties:
        id:
          description: Comes back in the reply.
          type: string
        parameters:
          description: '`content_type`, `binary_data_output`, and `threshold`, `positive`, `precision`, `per_class`,
            `decimal` and `date_order`, as in `/predict`.'
          type: object
        inputs:
          type: array
          items:
            $ref: '#/components/schemas/V2Tensor'
        outputs:
          type: array
          items:
            $ref: '#/components/schemas/V2OutputRequest'
      required:
      - inputs
      additionalProperties: false
    V2Inference:
      type: object
      properties:
        model_name:
          description: The model that answered.
          type: string
        model_version:
          description: Its version.
          type: string
        id:
          description: The request's, or a new one.
          type: string
        parameters:
          description: '`warnings`, if there are any: a list, written as JSON in a text.'
          type: object
        outputs:
          type: array
          items:
            $ref: '#/components/schemas/V2Tensor'
      required:
      - id
      - model_name
      - model_version
      - outputs
      - parameters
      additionalProperties: false
    MlflowRequest:
      type: object
      properties:
        dataframe_split:
          description: '`data`, and optionally `columns` and `index`.'
          type: object
        dataframe_records:
          description: An object for each row.
          type: array
          items: {}
        instances:
          description: Rows, as lists or objects.
          type:
          - array
          - object
          items: {}
        inputs:
          description: Rows, or an object of columns.
          type:
          - array
          - object
          items: {}
        params:
          description: '`predict_method` (predict, predict_proba, scores), and `threshold`, `positive`, `precision`,
            `per_class`, `decimal` and `date_order`, as in `/predict`.'
          type: object
      additionalProperties: false
    MlflowPredictions:
      type: object
      properties:
        predictions:
          description: One for each row.
          type: array
          items: {}
        warnings:
          type: array
          items:
            $ref: '#/components/schemas/Warning'
      required:
      - predictions
      additionalProperties: false
    MlflowError:
      type: object
      properties:
        error_code:
          description: One of MLflow's.
          type: string
        message:
          description: What is wrong, and the remedy if it is known.
          type: string
        code:
          description: A stable name for the kind of problem, as on the other routes.
          type: string
      required:
      - code
      - error_code
      - message
      additionalProperties: false
    Against:
      type: string
      enum:
      - support_vectors
    Basis:
      type: string
      enum:
      - proved
      - sampled
    Cells:
      type: object
    CheckTask:
      type: string
      enum:
      - auto
      - classification
      - regression
    ClassWeights:
      type: object
    Column:
      type: object
    ColumnType:
      type: string
      enum:
      - number
      - category
      - text
      - date
    ColumnTypes:
      type: object
      additionalProperties:
        $ref: '#/components/schemas/ColumnType'
    Contributions:
      type: object
      additionalProperties:
        type: number
    DateOrder:
      type: string
      enum:
      - dmy
      - mdy
      - ymd
    DecimalMark:
      type: string
      enum:
      - .
      - ','
    Difference:
      type: object
      properties:
        value:
          type: number
        interval:
          type:
          - array
          - 'null'
          items:
            type: number
      required:
      - value
      - interval
    Differences:
      type: object
      additionalProperties:
        $ref: '#/components/schemas/Difference'
    FileFormat:
      type: string
      enum:
      - csv
      - tsv
      - json
      - jsonl
      - svmlight
      - arff
      - xlsx
      - xlsb
      - xls
      - ods
      - parquet
      - npy
    Filter:
      type: object
    HardMargin:
      type: string
      enum:
      - inf
    JobKind:
      type: string
      enum:
      - train
      - collection
      - duplicates
    Kernel:
      type: object
    Loss:
      type: string
      enum:
      - hinge
      - squared
    Metrics:
      type: object
    MissingPolicy:
      type: string
      enum:
      - impute
      - drop
      - error
    Precision:
      type: string
      enum:
      - float64
      - float32
    Row:
      type: object
    Scale:
      type: string
      enum:
      - auto
      - standard
      - minmax
      - none
    Scores:
      type: object
    Search:
      type: object
    SolverName:
      type: string
      enum:
      - auto
      - block
      - libsvm
      - nystrom
    Task:
      type: string
      enum:
      - auto
      - classification
      - regression
      - novelty
    Tuning:
      type: object
    V2Datatype:
      type: string
      enum:
      - BOOL
      - UINT8
      - UINT16
      - UINT32
      - UINT64
      - INT8
      - INT16
      - INT32
      - INT64
      - FP16
      - FP32
      - FP64
      - BF16
      - BYTES
    V2OutputName:
      type: string
      enum:
      - predict
      - predict_proba
      - scores
      - output-0
    V2State:
      type: string
      enum:
      - READY
      - UNAVAILABLE
  securitySchemes:
    key:
      type: http
      scheme: bearer
      description: Needed if the service has keys. A full key may do all that a read key may.
